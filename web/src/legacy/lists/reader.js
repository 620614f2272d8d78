// Asks the reader's worker to read files and check words.

import { Background } from "../../engine/background.ts";
import { t } from "../../ui/messages.ts";
import { mostRows } from "../../engine/lesson.ts";

/** @import { Doubt, FileRow, ListRow, ReadError, Reading } from "../../../generated/types.js" */

/**
 * @typedef {{ lang: string, column?: string, clueColumn?: string, sheet?: string, encoding?: string, header?: boolean }} ReadOptions
 *   The teacher's choices about how to read a file.
 * @typedef {{ rows: Partial<ListRow>[], reading: Reading, doubts: Doubt[] }} Read
 */

/** The reader's own size limit. Checking it here saves copying a larger file into the reader. */
const MOST_BYTES = 50_000_000;
/** The reasons for skipping a row that its text alone does not show. */
const ASIDE = ["title", "inactive", "remark"];

const reader = new Background("reader");

/**
 * @param {Blob} file
 * @param {ReadOptions} options
 * @returns {Promise<{ read?: Read, problem?: string }>}
 */
export async function readFile(file, options) {
  if (file.size > MOST_BYTES) return { problem: t("file-too-large") };
  /** @type {import("../../engine/background.ts").Reply<Omit<Read, "rows"> & { rows: FileRow[] }, ReadError>} */
  const { result, refusal } = await reader.ask({ file, options, most: mostRows() + 1 });
  if (!result) return { problem: refusal ? t(`file-${refusal.kind}`, refusal) : t("lists-no-reader") };
  if (result.rows.length > mostRows()) return { problem: t("unplayable-too-many") };
  return { read: { ...result, rows: result.rows.map(listRow) } };
}

/** @param {FileRow} row */
function listRow({ word, clue, written, reason }) {
  const aside = reason && ASIDE.includes(reason.kind) ? reason.kind : undefined;
  return { word, clue, written: written ?? undefined, aside };
}

/**
 * The word that a cell plays as: `whisk` for `whisk (verb)`. If the reader cannot be loaded, the cell is
 * returned unchanged.
 * @param {string} cell
 */
export async function firstForm(cell) {
  return /** @type {string | undefined} */ ((await reader.ask({ cell })).result) || cell;
}

/**
 * @param {string[]} words
 * @param {string} lang
 */
export async function looksLike(words, lang) {
  return (await reader.ask({ words, lang })).result !== false;
}
