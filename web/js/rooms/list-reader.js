// From a dropped file or pasted text to a list, with a preview of how it was understood.

import { button, field, option, select, toggle } from "../controls.js";
import { fill, h } from "../dom.js";
import { explain, t } from "../messages.js";
import { call, messageOf } from "./api.js";
import { region } from "./frame.js";
import { table } from "./pieces.js";

/** @import { Entry, Preview } from "../types.js" */

const MOST_BYTES = 5_000_000;
const TYPING_MS = 400;

export class ListReader {
  /** @type {Entry[]} */
  words = [];
  /** The file's name without its ending, if it came from one. */
  title = "";
  /** Resolves when the latest text or file has been read. */
  ready = Promise.resolve();
  /** @type {Blob | undefined} */
  #content;
  /** @type {Record<string, string>} What the teacher has corrected. */
  #choices = {};
  /** @type {string[]} */
  #sheets = [];
  #readings = 0;
  #summary = h("p", { "aria-live": "polite" });
  #preview = region("form");

  /**
   * @param {() => { lang: string, key: string }} context
   * @param {() => void} changed
   */
  constructor(context, changed) {
    this.context = context;
    this.changed = changed;
    const text = h("textarea", { rows: 4, placeholder: t("create.paste-sample"), spellcheck: "false" });
    const picker = h("input", { type: "file", hidden: true });
    const take = (/** @type {File | undefined} */ file) => {
      if (!file) return;
      text.value = "";
      this.#use(file, file.name.replace(/\.\w+$/, ""), 0);
    };
    text.oninput = () => this.#use(text.value.trim() ? new Blob([text.value]) : undefined, "", TYPING_MS);
    picker.onchange = () => take(picker.files?.[0]);
    const drop = h(
      "div",
      { class: "drop" },
      h("p", { class: "muted" }, t("create.drop")),
      button(t("create.choose-file"), () => ((picker.value = ""), picker.click())),
      picker,
      field(t("create.paste"), text),
    );
    this.element = h("div", { class: "form" }, drop, this.#summary, this.#preview.element);
    // Anywhere on the page: a near miss would otherwise replace the page with the file.
    document.ondragover = (event) => (event.preventDefault(), drop.classList.add("over"));
    document.ondragleave = () => drop.classList.remove("over");
    document.ondrop = (event) => {
      drop.classList.remove("over");
      if (event.dataTransfer?.files.length) event.preventDefault();
      take(event.dataTransfer?.files[0]);
    };
  }

  /**
   * @param {Blob | undefined} content
   * @param {string} title
   * @param {number} delay
   */
  #use(content, title, delay) {
    [this.#content, this.title, this.#choices, this.#sheets] = [content, title, {}, []];
    this.reread(delay);
  }

  reread(delay = 0) {
    const reading = ++this.#readings;
    const isLatest = () => reading === this.#readings;
    const read = async () => {
      await new Promise((resolve) => setTimeout(resolve, delay));
      const { lang, key } = this.context();
      const content = this.#content;
      if (!isLatest()) return;
      if (!content) return this.#show(undefined, "");
      if (content.size > MOST_BYTES)
        return this.#show(undefined, t("api.too-large", { kilobytes: MOST_BYTES / 1000 }));
      try {
        const preview = await call(
          "POST",
          `preview?${new URLSearchParams({ lang, ...this.#choices })}`,
          key,
          content,
        );
        if (isLatest()) this.#show(preview, "");
      } catch (error) {
        // A wrong choice of column leaves the pickers there, to choose again.
        if (isLatest()) this.#show(undefined, messageOf(error), Object.keys(this.#choices).length > 0);
      }
    };
    this.ready = read();
  }

  /**
   * @param {Preview | undefined} preview
   * @param {string} problem
   */
  #show(preview, problem, keep = false) {
    this.words = preview?.words ?? [];
    const counts =
      preview &&
      t("create.counts", { n: preview.words.length, grid: preview.grid, skipped: preview.skipped.length });
    fill(this.#summary, counts && h("b", {}, counts), problem && h("span", { class: "problem" }, problem));
    if (!keep) this.#preview.update(preview ?? null, () => (preview ? this.#draw(preview) : []));
    this.changed();
  }

  /** @param {Preview} preview */
  #draw({ words, skipped, reading, doubts }) {
    const choose = (/** @type {string} */ name) => (/** @type {string | boolean} */ value) => {
      this.#choices = { ...(name !== "sheet" && this.#choices), [name]: String(value) };
      this.reread();
    };
    /** @type {[string, string][]} */
    const columns = reading.columns.map((label, i) => [String(i + 1), `${i + 1}. ${label.slice(0, 30)}`]);
    const tabs = doubts.find((doubt) => doubt.kind === "sheet");
    if (tabs) this.#sheets = [tabs.taken, ...tabs.others];
    const sheets = select(
      "sheet",
      reading.sheet ?? "",
      this.#sheets.map((name) => [name, name]),
      choose("sheet"),
    );
    const clues = select(
      "clueColumn",
      String(reading.clueColumn ?? "none"),
      [["none", t("create.no-clues")], ...columns],
      choose("clueColumn"),
    );
    const why = (/** @type {Preview["skipped"][0]} */ { line, text, reason }) => [
      line,
      text,
      explain("skip", reason),
    ];
    return [
      doubts.length > 0 && h("p", { class: "problem" }, t("create.doubt")),
      this.#sheets.length > 1 && option(t("create.sheet"), sheets),
      columns.length > 1 &&
        option(
          t("create.word-column"),
          select("column", String(reading.wordColumn), columns, choose("column")),
        ),
      columns.length > 1 && option(t("create.clue-column"), clues),
      option(t("create.header"), toggle("header", reading.header !== null, choose("header"))),
      table(
        t("create.words"),
        [t("create.word"), t("game.clue")],
        words.map(({ word, clue }) => [word, clue ?? ""]),
      ),
      skipped.length > 0 &&
        table(
          t("create.skipped"),
          [t("create.line"), t("create.text"), t("create.reason")],
          skipped.map(why),
        ),
    ];
  }
}
