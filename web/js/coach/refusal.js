// Why the coach gave no advice. That is rare, so the first game does not download these messages.

import { t } from "../messages.js";

/** @param {import("../../generated/types.js").ExternalGameError} refusal */
export function whyRefused(refusal) {
  return t(`coach-${refusal.kind}`, refusal);
}
