// Shows the engine's effects that are meant for the player, in solo play and in a run through a list.

import type { Effect } from "../../../generated/types.js";
import { notify } from "../../board/refusals.ts";
import { askForHints } from "../../engine/coach.ts";
import type { Event } from "../../engine/solo.ts";
import { t, loadPageMessages } from "../../ui/messages.ts";
import { openDialog } from "../../ui/navigation.ts";
import { flash } from "../../ui/notices.ts";

/** @param own The words that the coach is to reason over, if not the site's. */
export async function showEffect(effect: Effect, send: (event: Event) => unknown, own?: string) {
  if (effect.kind === "notify") notify(effect.notice);
  if (effect.kind === "confirm-new-word") openDialog({ name: "new-word" });
  if (effect.kind !== "ask-coach") return;
  const { result, refusal } = await askForHints(effect.record, own);
  send((player) => player.advised(effect.question, result ?? []));
  if (result) return;
  // The coach rarely refuses, so the first game does not download its reasons.
  const wording =
    refusal &&
    (await Promise.all([import("../review/problem.ts"), loadPageMessages()]).catch(() => undefined));
  flash(wording ? wording[0].problemOf({ refusal }) : t("hint-unavailable"));
}
