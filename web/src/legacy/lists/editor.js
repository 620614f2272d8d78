// One list: its name, what can be done with it, and its table.

import { button, link, option, select } from "../controls.js";
import { download } from "../../ui/download.ts";
import { fill, h } from "../dom.js";
import { config } from "../../engine/files.ts";
import { t } from "../../ui/messages.ts";
import { buttons, region } from "../pages/page.js";
import { countsLine } from "../practice/counts.js";
import { closeDialog, showDialog } from "../dialog.tsx";
import { listCsv } from "../../engine/lesson.ts";
import { assignmentFrom } from "./choices.js";
import { OpenList } from "./open-list.js";
import { deleteList } from "./overview.js";
import { looksLike, readFile } from "./reader.js";
import { Rows } from "./rows.js";
import { announce, backLink, goInstead, listenOnScreen, showDeadEnd, showScreen } from "../pages/screens.js";
import { titleOfList } from "./title.js";
import { acceptDrops, namedLanguages, readingControls } from "./sources.js";
import { createList, findList, withNewIds } from "./store.js";
import { keepWordsOf, usesOf } from "./uses.js";

/** @import { OwnList } from "../../../generated/types.js" */
/** @import { Source } from "./sources.js" */
/** @import { PlainId } from "../../ui/messages.ts" */

/**
 * The file or text that each list made on this page was read from, by list id.
 * @type {Map<string, Source>}
 */
const sources = new Map();

/**
 * @param {OwnList} list
 * @param {Source} [source]
 */
export function editNewList(list, source) {
  if (source) sources.set(list.id, source);
  goInstead(`#list/${list.id}`);
}

/** @param {string} id */
export function showEditor(id) {
  const list = findList(id);
  if (list) new Editor(list).show();
  else showDeadEnd(t("lists-not-here"));
}

class Editor {
  title = h("input", {
    type: "text",
    class: "list-title",
    maxlength: 80,
    autocomplete: "off",
    "aria-label": t("lists-name"),
  });
  facts = region("list-facts");
  warning = h("p", { class: "problem", "aria-live": "polite" });
  reading = h("div");
  /** The language, words and deletion time that `warn` last checked, as JSON. */
  checked = "";

  /** @param {OwnList} list */
  constructor(list) {
    this.open = new OpenList(list, () => this.draw());
    this.rows = new Rows(this.open);
    this.source = sources.get(list.id);
    this.title.placeholder = t("lists-name");
    this.title.oninput = () => this.open.type("title", { title: this.title.value });
  }

  show() {
    const { open, rows } = this;
    showScreen(
      "desk",
      backLink(),
      h("h2", { class: "unseen" }, t("lists-edit")),
      this.title,
      h(
        "div",
        { class: "uses" },
        ...usesOf(open),
        button(t("lists-more"), () => this.showMore()),
      ),
      this.facts.element,
      this.warning,
      this.reading,
      rows.table.element,
      buttons(button(t("lists-add-word"), () => rows.add())),
    );
    this.draw();
    this.drawReading();
    const { rows: all } = open.list;
    if (all.length > 0 && all.every(({ word, clue }) => !word && !clue)) rows.table.focus(all[0].id);
    acceptDrops(rows.table.element, (file) => rows.paste(null, file));
    listenOnScreen({
      changed: () => open.catchUp(),
      leave: () => open.change(),
      gone: () => rows.table.stop(),
    });
  }

  draw() {
    const { list, check } = this.open;
    if (this.title.value !== list.title) this.title.value = list.title;
    this.rows.table.draw(list.rows, check);
    const counts = [check.entries.length, check.problems.length, list.lang];
    this.facts.update(counts, () => this.factControls());
    void this.warn();
  }

  factControls() {
    const { list, check } = this.open;
    const languages = select("lang", list.lang, namedLanguages("all", list.lang), (lang) =>
      this.chooseLanguage(lang),
    );
    const skipped = check.problems.length;
    const { assignment } = assignmentFrom(list, ["practice"]);
    void keepWordsOf(list.lang);
    const showSkipped = h(
      "button",
      { type: "button", class: "link", onclick: () => this.focusNextProblem() },
      t("lists-skipped-rows", { n: skipped }),
    );
    return [
      h(
        "p",
        {},
        h("b", {}, t("lists-words", { n: check.entries.length })),
        skipped > 0 && " · ",
        skipped > 0 && showSkipped,
        assignment && countsLine(assignment),
      ),
      option(t("create-lang"), languages),
    ];
  }

  focusNextProblem() {
    const ids = this.open.check.problems.map(([id]) => id);
    this.lastProblem = ids[(ids.indexOf(this.lastProblem ?? -1) + 1) % ids.length];
    this.rows.table.focus(this.lastProblem);
  }

  async warn() {
    const { list, check } = this.open;
    const words = check.entries.slice(0, 300).map(({ word }) => word);
    const checked = JSON.stringify([list.lang, words, list.deleted]);
    if (checked === this.checked) return;
    this.checked = checked;
    if (list.deleted !== null) return fill(this.warning, t("lists-was-deleted"));
    const isAlike = words.length < 3 || (await looksLike(words, list.lang));
    if (checked === this.checked) fill(this.warning, !isAlike && t("doubt-language"));
  }

  /**
   * Changes the list's language. If the rows are unedited, the file is read again, because the new language's
   * words may be in another column.
   * @param {string} lang
   */
  chooseLanguage(lang) {
    this.open.change({ lang });
    const cells = (/** @type {Partial<import("../../../generated/types.js").ListRow>[]} */ rows) =>
      JSON.stringify(rows.map(({ word, clue }) => [word, clue]));
    const read = this.source?.read;
    if (read && cells(read.rows) === cells(this.open.list.rows)) void this.readAgain({});
  }

  drawReading(isOpen = false) {
    const { source } = this;
    if (!source?.read) return;
    const hasDoubts = source.read.doubts.some(({ kind }) => kind !== "language");
    const controls = readingControls(source.read, source.sheets, (options) => this.readAgain(options));
    const summary = h(
      "summary",
      { class: hasDoubts && "problem" },
      t(hasDoubts ? "create-doubt" : "lists-how-read"),
    );
    const focused = this.reading.querySelector(":focus")?.getAttribute("name");
    fill(this.reading, h("details", { class: "card", open: isOpen || hasDoubts }, summary, ...controls));
    /** @type {HTMLElement | null} */ (this.reading.querySelector(`[name="${focused}"]`))?.focus();
  }

  /** @param {Partial<import("./reader.js").ReadOptions>} options */
  async readAgain(options) {
    const { source, open } = this;
    if (!source) return;
    const before = source.options;
    source.correct(options);
    const { read, problem } = await readFile(source.content, { ...source.options, lang: open.list.lang });
    if (read) {
      source.remember(read);
      const old = this.replaceRows(withNewIds(read.rows));
      announce(t("lists-read-again"), () => this.replaceRows(old));
    } else {
      source.options = before;
      announce(problem ?? "");
    }
    this.drawReading(Object.keys(options).length > 0);
  }

  /**
   * Replaces all of the list's rows, and returns the old ones.
   * @param {import("../../../generated/types.js").ListRow[]} rows
   */
  replaceRows(rows) {
    this.open.change();
    const old = this.open.list.rows;
    this.open.change({ remove: old.map(({ id }) => id) }, { insert: [null, rows] });
    return old;
  }

  async showMore() {
    const { open } = this;
    const { rooms } = await config;
    open.change();
    /** @type {(label: PlainId, act: () => unknown) => HTMLElement} */
    const choice = (label, act) =>
      button(t(label), () => {
        closeDialog();
        act();
      });
    const swap = () => {
      open.change("swap");
      announce(t("lists-swapped"), () => open.change("swap"));
    };
    showDialog(
      titleOfList(open.list),
      rooms && link(t("lists-host"), `class.html#list/${open.list.id}`),
      choice("lists-export", () => exportCsv(open.list)),
      choice("lists-duplicate", () => duplicate(open.list)),
      choice("lists-swap", swap),
      choice("lists-delete", () => deleteList(open.list)),
    );
  }
}

/** @param {OwnList} list */
function exportCsv(list) {
  const csv = listCsv(list, t("create-word"), t("game-clue"), t("report-separator"));
  download(`${titleOfList(list)}.csv`, new Blob([csv.slice()], { type: "text/csv" }));
}

/** @param {OwnList} list */
function duplicate(list) {
  location.hash = `list/${createList(t("lists-copy", { title: titleOfList(list) }), list.lang, list.rows).id}`;
}
