// A list's worksheets. The address holds the choices, so a reload shows the same worksheet.

import { button, choices, field, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { fetchWords } from "../../engine/files.ts";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { backLink, listenOnScreen, showDeadEnd, showScreen } from "../pages/screens.js";
import { worksheet, worksheetLabels } from "../../engine/lesson.ts";
import { assignmentFrom } from "./choices.js";
import { randomRowId } from "./random.js";
import { findList } from "./store.js";
import { titleOfList } from "./title.js";

/** @import { PlainId } from "../../ui/messages.ts" */
/** @import { Level, WorksheetKind } from "../../../generated/types.js" */

/** @type {WorksheetKind[]} */
const KINDS = ["wordsearch", "crossword", "gaps", "cards"];
/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard"];

/** @param {string} detail `ID/KIND/LEVEL/SEED`, where only the id is required. */
export function showPaper(detail) {
  const [id, kind, level, seed] = detail.split("/");
  const list = findList(id);
  if (!list) return showDeadEnd(t("lists-not-here"));
  const chosen = {
    kind: KINDS.find((known) => known === kind) ?? KINDS[0],
    level: LEVELS.find((known) => known === level) ?? LEVELS[0],
    seed: Number(seed) >>> 0 || randomRowId(),
  };
  const [notes, preview] = [
    h("div", { class: "form", "aria-live": "polite" }),
    h("div", { class: "preview" }),
  ];
  const levelField = field(
    t("paper-level"),
    select(
      "level",
      chosen.level,
      choices(LEVELS, (name) => `paper-${name}`),
      (level) => change({ level }),
    ),
  );
  const change = async (/** @type {Partial<typeof chosen>} */ changes) => {
    Object.assign(chosen, changes);
    history.replaceState(null, "", `#paper/${id}/${chosen.kind}/${chosen.level}/${chosen.seed}`);
    levelField.hidden = chosen.kind !== "wordsearch";
    await draw(findList(id) ?? list, chosen, preview, notes);
  };
  showScreen(
    "desk",
    backLink(titleOfList(list), `#list/${id}`),
    h("h2", { class: "unseen" }, t("paper-title")),
    h(
      "div",
      { class: "paper-controls" },
      field(
        t("paper-kind"),
        select(
          "kind",
          chosen.kind,
          choices(KINDS, (name) => `paper-${name}`),
          (kind) => change({ kind }),
        ),
      ),
      levelField,
      button(t("paper-another"), () => change({ seed: randomRowId() })),
      button(t("paper-print"), () => print(), "primary"),
    ),
    notes,
    preview,
  );
  document.body.classList.add("printing");
  listenOnScreen({ changed: () => change({}), gone: () => document.body.classList.remove("printing") });
  void change({});
}

/** @type {Map<string, string>} */
const blockedWords = new Map();

/** @param {string} lang */
async function blockedIn(lang) {
  const words = blockedWords.get(lang) ?? (await fetchWords(lang, "blocked")) ?? "";
  blockedWords.set(lang, words);
  return words;
}

/**
 * @param {import("../../../generated/types.js").OwnList} list
 * @param {{ kind: string, level: string, seed: number }} chosen The choices, which may change while the
 *   blocked words load.
 * @param {HTMLElement} preview
 * @param {HTMLElement} notes
 */
async function draw(list, chosen, preview, notes) {
  // Pupils also spot words of their own language among a word search's filler letters, so the interface
  // language's blocked words are avoided too, if they can be loaded.
  const theirs = blockedIn(interfaceLanguage.value).catch(() => "");
  const blocked = await Promise.all([blockedIn(list.lang), theirs]).catch(() => undefined);
  const { kind, level, seed } = chosen;
  const { assignment, problem } = assignmentFrom({ ...list, choices: { ...list.choices, clues: true } }, [
    "hangman",
  ]);
  const refuse = (/** @type {PlainId} */ key) => fill(notes, h("p", { class: "problem" }, t(key)));
  fill(preview);
  if (!assignment) return fill(notes, problem);
  if (!blocked && kind === "wordsearch") return refuse("language-unavailable");
  const [html, leftOut] = worksheet(assignment, kind, level, blocked?.join("\n") ?? "", seed, labelTexts());
  if (leftOut.length === assignment.entries.length) return refuse("paper-none-fits");
  // eslint-disable-next-line no-restricted-properties -- The lesson's templates escape every text.
  preview.innerHTML = html;
  fill(notes, leftOut.length > 0 && leftOutNote(leftOut));
}

/** @param {string[]} words */
function leftOutNote(words) {
  return h(
    "details",
    { class: "card", open: words.length <= 5 },
    h("summary", {}, t("paper-left-out-count", { n: words.length })),
    h("p", {}, words.join(", ")),
    h("p", { class: "muted" }, t("paper-left-out-note")),
  );
}

/** The text of every label that a worksheet may have. */
function labelTexts() {
  return Object.fromEntries(worksheetLabels().map((label) => [label, t(`paper-${label}`)]));
}
