// Why the coach gave no answer.

import type { CoachReply } from "../../engine/coach.ts";
import { t } from "../../ui/messages.ts";

export function problemOf({ refusal }: CoachReply<unknown>): string {
  if (!refusal) return t("hint-unavailable");
  if (refusal.kind === "illegal") {
    const cause = t(`refusal-${refusal.refusal.kind}`, refusal.refusal);
    return t("coach-illegal", { guess: refusal.guess, cause });
  }
  const text = t(`coach-${refusal.kind}`, refusal);
  if (!("board" in refusal) || !refusal.board) return text;
  return t("game-labelled", { label: t("game-board", { n: refusal.board }), text });
}
