// A round of spelling from the clue.

import { h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { typingArea } from "../practice/answering.js";
import { drawCorrection } from "../practice/correction.js";
import { TurnDraft } from "../../storage/drafts.ts";
import { blanksOf } from "./pieces.js";

/** @import { Child } from "../dom.js" */

const draft = new TurnDraft("spelling");

/**
 * @param {import("../../../generated/types.js").RoomView} view
 * @param {(text: string) => unknown} answer
 * @param {Child[]} [ending] What to show in place of the typing area, once the player is done.
 * @returns {Child[]}
 */
export function spellingRound(view, answer, ending) {
  const { spelling, clue, blanks, lang, round, me } = view;
  if (!spelling) return [];
  const [text = "", spelled] = spelling.tries.at(-1) ?? [];
  const cue = h(
    "div",
    { class: "card cue", id: "cue" },
    h("p", { dir: "auto" }, clue ?? view.answer?.meaning),
    blanks && blanksOf(blanks),
  );
  if (ending)
    return [
      cue,
      h(
        "div",
        { class: "answering" },
        spelling.correction && drawCorrection(spelling.correction, text),
        ...ending,
      ),
    ];

  const turn = `${location.hash} ${me?.id} ${round} ${spelling.tries.length}`;
  const type = (/** @type {string} */ typed) => {
    draft.keep(turn, typed);
    area.update({ typed });
  };
  const area = typingArea({ stage: "spell", options: [] }, spelling.keys, { type, answer });
  area.update({ typed: draft.read(turn) ?? text });
  const verdict =
    spelled &&
    h(
      "p",
      { class: "problem", role: "alert" },
      t(spelled === "wrong" ? "room-not-it" : `practice-${spelled}`),
      ` ${t("room-one-more")}`,
    );
  return [cue, h("div", { class: "answering", lang }, verdict, ...area.elements)];
}
