// Why the coach gave no answer.

import type { CoachReply } from "../../engine/coach.ts";
import { t } from "../../ui/messages.ts";

export function problemOf({ refusal }: CoachReply<unknown>): string {
  return refusal ? t(`coach-${refusal.kind}`, refusal) : t("hint-unavailable");
}
