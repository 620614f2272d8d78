// From a dropped file or pasted text to a room's list, with a preview of how it was understood.

import { field } from "../controls.js";
import { fill, h } from "../dom.js";
import { readFile } from "../lists/reader.js";
import { whyLeftOut } from "../lists/reasons.js";
import { Source, acceptDrops, filePicker, readingControls, titleOfFile } from "../lists/sources.js";
import { check, unsavedList } from "../lists/store.js";
import { t } from "../../ui/messages.ts";
import { region, table } from "../pages/page.js";
import { Draft } from "../../storage/drafts.ts";

/** @import { Check, OwnList } from "../../../generated/types.js" */

const TYPING_MS = 400;
const pasted = new Draft("pasted-room");
/**
 * The chosen file. It is kept here so that it survives the redraw after a change of language.
 * @type {{ source: Source, title: string } | undefined}
 */
let dropped;

export class ListReader {
  /** @type {OwnList | undefined} */
  list;
  /** Resolves when the latest text or file has been read. */
  ready = Promise.resolve();
  /** @type {Source | undefined} */
  #source;
  #readings = 0;
  #summary = h("p", { "aria-live": "polite" });
  #preview = region("form");

  /**
   * @param {() => string} lang
   * @param {() => void} changed
   */
  constructor(lang, changed) {
    this.lang = lang;
    this.changed = changed;
    const text = pasted.follow(
      h("textarea", { rows: 4, placeholder: t("create-paste-sample"), spellcheck: "false" }),
    );
    const takeFile = (/** @type {File} */ file) => {
      text.value = "";
      pasted.clear();
      dropped = { source: new Source(file), title: titleOfFile(file) };
      this.#use(dropped.source, 0);
    };
    const takeText = () => {
      dropped = undefined;
      this.#use(text.value.trim() ? new Source(new Blob([text.value])) : undefined, TYPING_MS);
    };
    text.addEventListener("input", takeText);
    const drop = h(
      "div",
      { class: "drop" },
      h("p", { class: "muted" }, t("create-drop")),
      filePicker(t("create-choose-file"), takeFile),
      field(t("create-paste"), text),
    );
    this.element = h("div", { class: "form" }, drop, this.#summary, this.#preview.element);
    acceptDrops(drop, takeFile);
    if (dropped) this.#use(dropped.source, 0);
    else if (text.value) takeText();
  }

  /** The file's name without its ending, if the list came from one. */
  get title() {
    return dropped?.title ?? "";
  }

  get hasSource() {
    return Boolean(this.#source);
  }

  /** Forgets the file or pasted text. Call it once the list has been saved in "my lists". */
  forget() {
    dropped = undefined;
    pasted.clear();
  }

  /**
   * @param {Source | undefined} source
   * @param {number} delay
   */
  #use(source, delay) {
    this.#source = source;
    this.reread(delay);
  }

  reread(delay = 0) {
    const reading = ++this.#readings;
    const source = this.#source;
    const read = async () => {
      await new Promise((resolve) => setTimeout(resolve, delay));
      if (reading !== this.#readings) return;
      const reply = source ? await readFile(source.content, { ...source.options, lang: this.lang() }) : {};
      if (reading !== this.#readings) return;
      if (reply.read) source?.remember(reply.read);
      this.list = reply.read && unsavedList(this.lang(), reply.read.rows);
      this.#draw(reply.problem);
      this.changed();
    };
    this.ready = read();
  }

  /** @param {string} [problem] Why reading failed. The pickers stay, so a wrong column can be changed. */
  #draw(problem) {
    const source = this.#source;
    const checked = this.list && check(this.list);
    const counts =
      checked &&
      t("create-counts", { n: checked.entries.length, grid: checked.grid, skipped: checked.problems.length });
    fill(this.#summary, counts && h("b", {}, counts), problem && h("span", { class: "problem" }, problem));
    const correct = (/** @type {Partial<import("../lists/reader.js").ReadOptions>} */ options) => {
      source?.correct(options);
      this.reread();
    };
    const doubts = source?.read?.doubts.map(({ kind }) => kind) ?? [];
    this.#preview.update([source?.read, problem], () => [
      doubts.includes("language") && h("p", { class: "problem" }, t("doubt-language")),
      doubts.some((kind) => kind !== "language") && h("p", { class: "problem" }, t("create-doubt")),
      ...(source?.read ? readingControls(source.read, source.sheets, correct) : []),
      ...(this.list && checked ? tables(this.list, checked) : []),
    ]);
  }
}

/**
 * @param {OwnList} list
 * @param {Check} check
 */
function tables({ rows }, { entries, problems }) {
  const byId = new Map(rows.map((row, place) => [row.id, { ...row, number: place + 1 }]));
  const skipped = problems.map(([id, problem]) => {
    const { number = 0, word = "", aside = "" } = byId.get(id) ?? {};
    return [number, word, whyLeftOut(problem, aside)];
  });
  return [
    table(
      t("create-words"),
      [t("create-word"), t("game-clue")],
      entries.map(({ word, clue }) => [word, clue]),
    ),
    skipped.length > 0 &&
      table(t("create-skipped"), [t("create-line"), t("create-text"), t("create-reason")], skipped),
  ];
}
