// The controls for bringing words into a list: picking or dropping a file, and correcting how a file or
// pasted text is read.

import { button, option, select, toggle } from "../controls.js";
import { h } from "../dom.js";
import { languageChoices } from "../../engine/site.ts";
import { t } from "../../ui/messages.ts";

/** @import { Read, ReadOptions } from "./reader.js" */
/** @import { PlainId } from "../../ui/messages.ts" */

const ENCODINGS = [
  ...["UTF-8", "UTF-16LE", "macintosh", "KOI8-R", "GBK", "Big5", "Shift_JIS", "EUC-KR"],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => `windows-${page}`),
];

/**
 * A button that picks a file.
 * @param {string} label
 * @param {(file: File) => unknown} take
 * @param {"primary" | "small" | ""} look
 */
export function filePicker(label, take, look = "") {
  const input = h("input", { type: "file", hidden: true });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  const pick = () => {
    input.value = "";
    input.click();
  };
  return h("span", {}, button(label, pick, look), input);
}

/**
 * Accepts a file that is dropped anywhere on the page, for as long as `zone` is on the page. Otherwise a drop
 * just outside the zone would make the browser replace the page with the file.
 * @param {HTMLElement} zone
 * @param {(file: File) => unknown} take
 */
export function acceptDrops(zone, take) {
  const hasFiles = (/** @type {DragEvent} */ event) =>
    zone.isConnected && event.dataTransfer?.types.includes("Files");
  document.ondragover = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.classList.add("over");
  };
  document.ondragleave = () => zone.classList.remove("over");
  document.ondrop = (event) => {
    zone.classList.remove("over");
    if (!hasFiles(event) || !event.dataTransfer) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  };
}

/** @param {File} file */
export function titleOfFile(file) {
  return file.name.replace(/\.\w+$/, "");
}

/**
 * The codes and names of languages for a menu, named and sorted in the interface language.
 * @param {"words" | "all"} use
 * @param {string} current A language to include even if it has no folder.
 * @returns {[string, string][]}
 */
export function namedLanguages(use, current) {
  const locale = document.documentElement.lang;
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const codes = new Set([...languageChoices(use).map(([code]) => code), current]);
  const capitalised = (/** @type {string} */ name) => name[0].toLocaleUpperCase(locale) + name.slice(1);
  /** @type {[string, string][]} */
  const named = [...codes].map((code) => [code, capitalised(names.of(code) ?? code)]);
  return named.sort(([, a], [, b]) => a.localeCompare(b, locale));
}

/**
 * Pickers for whatever the reader had to guess.
 * @param {Read} read
 * @param {string[]} sheets The workbook's sheets, as far as they are known.
 * @param {(options: Partial<ReadOptions>) => unknown} correct
 */
export function readingControls({ reading }, sheets, correct) {
  /** @type {[string, string][]} */
  const columns = reading.columns.map((label, i) => [String(i + 1), `${i + 1}. ${label.slice(0, 30)}`]);
  /** @type {(name: keyof ReadOptions, label: PlainId, current: string, values: [string, string][]) => HTMLElement} */
  const picker = (name, label, current, values) =>
    option(
      t(label),
      select(name, current, values, (value) => correct({ [name]: value })),
    );
  const same = (/** @type {string[]} */ names) =>
    names.map((name) => /** @type {[string, string]} */ ([name, name]));
  const isOld = reading.encoding && !reading.encoding.startsWith("UTF");
  /** @type {[string, string][]} */
  const clues = [["none", t("create-no-clues")], ...(columns.length > 1 ? columns : [])];
  if (columns.length === 1) clues.push(["2", t("lists-every-second")]);
  return [
    sheets.length > 1 && picker("sheet", "create-sheet", reading.sheet ?? "", same(sheets)),
    columns.length > 1 && picker("column", "create-word-column", String(reading.wordColumn), columns),
    picker("clueColumn", "create-clue-column", String(reading.clueColumn ?? "none"), clues),
    option(
      t("create-header"),
      toggle("header", reading.header !== null, (header) => correct({ header })),
    ),
    isOld &&
      picker(
        "encoding",
        "lists-encoding",
        reading.encoding ?? "",
        same([...new Set([reading.encoding ?? "", ...ENCODINGS])]),
      ),
  ];
}

/** A file or a pasted text, and the user's choices about how to read it. */
export class Source {
  /** @type {Partial<ReadOptions>} */
  options = {};
  /** @type {string[]} */
  sheets = [];
  /** @type {Read | undefined} The last reading that worked. */
  read;

  /** @param {Blob} content */
  constructor(content) {
    this.content = content;
  }

  /**
   * Adds to the options. Choosing another sheet drops the earlier ones, since its columns differ.
   * @param {Partial<ReadOptions>} options
   */
  correct(options) {
    this.options = { ...(!options.sheet && this.options), ...options };
  }

  /** @param {Read} read */
  remember(read) {
    this.read = read;
    const tabs = read.doubts.find((doubt) => doubt.kind === "sheet");
    if (tabs) this.sheets = [tabs.taken, ...tabs.others];
  }
}
