// An external game: one played on another site, and typed in for a hint or a review.

import { button, field, option, select, toggle } from "../controls.js";
import { fill, h, range } from "../dom.js";
import { languageChoices } from "../languages.js";
import { t } from "../messages.js";
import { buttons } from "../pages/page.js";
import { announce, backToGame, listenOnScreen, showScreen } from "../pages/screens.js";
import { wordLanguage } from "../player.js";
import { Slot } from "../storage.js";
import { holdTaps } from "../taps.js";
import { cells } from "../wasm/engine.js";
import { askForHelp } from "./ask.js";
import { gridReview } from "./grid-review.js";
import { wordList } from "./pieces.js";
import { typedRow, wordInput } from "./typed-row.js";

/** @import { GridHint, ExternalGame } from "../../generated/types.js" */
/** @typedef {ExternalGame & { version: 1, asked: boolean }} Draft */

const ROWS = 6;

/** @type {Slot<Draft>} */
const slot = new Slot("elsewhere", (text) => {
  const draft = JSON.parse(text);
  if (draft.version !== 1 || draft.rows.length !== ROWS) throw new Error("unreadable");
  return draft;
});

/**
 * @param {string} lang
 * @returns {Draft}
 */
function blank(lang) {
  const rows = range(ROWS).map(() => ({ guess: "", marks: "-----" }));
  return { version: 1, lang, hard: false, rows, answer: "", asked: false };
}

export function showExternalGame() {
  const languages = languageChoices("words");
  const usual = languages.find(([code]) => code === wordLanguage()) ?? languages[0];
  const draft = slot.read() ?? blank(usual[0]);
  const help = h("div", { class: "form review" });
  /**
   * Stores changes to the draft, and clears the coach's help, which no longer applies.
   * @param {Partial<Draft>} changes
   */
  const change = (changes = {}) => {
    slot.write(JSON.stringify(Object.assign(draft, { asked: false }, changes)));
    fill(help);
  };
  const ask = (/** @type {Event} */ event) => {
    event.preventDefault();
    change({ asked: true });
    void drawHelp(help, draft);
  };
  showScreen(
    "",
    backToGame(),
    h("h2", {}, t("external-title")),
    h("p", { class: "muted" }, t("external-note")),
    h(
      "form",
      { class: "form", onsubmit: ask },
      h("div", { class: "typed-rows" }, ...draft.rows.map((row, index) => typedRow(row, index, change))),
      field(
        t("external-answer"),
        wordInput(draft.answer, (answer) => change({ answer })),
      ),
      option(
        t("settings-words"),
        select("lang", draft.lang, languages, (lang) => change({ lang })),
      ),
      option(
        t("settings-hard"),
        toggle("hard", draft.hard, (hard) => change({ hard })),
      ),
      buttons(
        h("button", { class: "button primary" }, t("external-ask")),
        button(t("external-clear"), () => clear(draft)),
      ),
    ),
    help,
  );
  listenOnScreen({
    changed: () => JSON.stringify(slot.read() ?? draft) !== JSON.stringify(draft) && showExternalGame(),
  });
  if (draft.asked) void drawHelp(help, draft);
}

/** @param {Draft} draft */
function clear(draft) {
  const show = (/** @type {Draft} */ next) => {
    slot.write(JSON.stringify(next));
    showExternalGame();
  };
  show(blank(draft.lang));
  announce(t("external-cleared"), () => show(draft));
}

/**
 * @param {HTMLElement} help
 * @param {Draft} draft
 */
async function drawHelp(help, draft) {
  const waiting = h("p", { "aria-live": "polite" }, t("hint-thinking"));
  fill(help, waiting);
  const { result, problem } = await askForHelp(draft);
  if (!waiting.isConnected) return;
  holdTaps();
  if (!result) fill(help, h("p", { class: "problem", role: "alert" }, problem));
  else
    fill(
      help,
      ...("hint" in result ? drawHint(result.hint, draft.lang) : gridReview(result.review, draft.lang)),
    );
  help.scrollIntoView({ block: result && "review" in result ? "start" : "nearest" });
}

/**
 * @param {GridHint} hint
 * @param {string} lang
 */
function drawHint({ guess, remaining, words, grade, proved, familiar }, lang) {
  const kind = proved && familiar ? "proved-familiar" : grade;
  return [
    h("p", { role: "alert" }, h("b", {}, t(`hint-${kind}`, { advice: cells(lang, guess).join("") }))),
    wordList(t("letter-words", { n: remaining }), words, remaining),
    h("p", { class: "muted" }, t("external-other-list")),
  ];
}
