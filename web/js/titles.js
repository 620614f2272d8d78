// The games, and what to call them.

import { t } from "./messages.js";

/** @type {import("../generated/types.js").Mode[]} */
export const MODES = ["termo", "dueto", "quarteto", "hangman"];

/** @param {import("../generated/types.js").GameView} game */
export function titleOf({ title, board }) {
  return t(`title-${title.kind}`, { ...title, mode: t(`mode-${board.setup.mode}`) });
}

/** @param {import("../generated/types.js").Step} step */
export function labelOf(step) {
  return t(`step-${step.kind}`, { mode: step.kind === "daily" && t(`mode-${step.mode}`) });
}
