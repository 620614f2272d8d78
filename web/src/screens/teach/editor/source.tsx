// The file or text that a list was read from, and the controls for whatever the reader had to guess.

import { signal } from "@preact/signals";
import type { Edit, ListRow, OwnList } from "../../../../generated/types.js";
import { withNewIds } from "../../../engine/lists.ts";
import { type Read, type ReadOptions, readFile } from "../../../engine/reader.ts";
import { type Choices, Option, Select, Switch } from "../../../ui/controls.tsx";
import { t } from "../../../ui/messages.ts";
import { flash } from "../../../ui/notices.ts";
import { rowsOf, whyUnread } from "../lists/import.ts";
import type { Editing } from "./editing.ts";

const ENCODINGS = [
  ...["UTF-8", "UTF-16LE", "macintosh", "KOI8-R", "GBK", "Big5", "Shift_JIS", "EUC-KR"],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => `windows-${page}`),
];

interface Source {
  content: Blob;
  /** The teacher's choices of how to read it, and the reading that they gave. */
  options: ReadOptions;
  read: Read;
  /** The workbook's sheets, as far as they are known. */
  sheets: string[];
}

/** The source of each list that was made on this page, by the list's id. */
const sources = signal<Partial<Record<string, Source>>>({});

export function rememberSource(id: string, content: Blob, read: Read, options: ReadOptions = {}) {
  const doubt = read.doubts.find((doubt) => doubt.kind === "sheet");
  const sheets = doubt ? [doubt.taken, ...doubt.others] : (sources.value[id]?.sheets ?? []);
  sources.value = { ...sources.value, [id]: { content, options, read, sheets } };
}

/**
 * Changes the list's language. If its rows are unedited, its source is read again in the same step, because
 * the new language's words may be in another column.
 */
export async function changeLanguage(editing: Editing, lang: string) {
  const source = sources.value[editing.id];
  const isUnedited = () => source && haveSameCells(rowsOf(source.read), editing.rows);
  const { read } = source && isUnedited() ? await readFile(source.content, { ...source.options, lang }) : {};
  if (!source || !read || !isUnedited() || haveSameCells(rowsOf(read), editing.rows))
    return void editing.change([{ lang }]);
  takeReading(editing, { ...source, read }, [{ lang }]);
}

async function readAgain(editing: Editing, source: Source, changes: ReadOptions) {
  const { wordColumn, encoding } = source.read.reading;
  // What is on the screen stays, but for the change. Another sheet has other columns, so there nothing stays.
  const shown = {
    column: changes.clueColumn ? undefined : String(wordColumn),
    encoding: encoding ?? undefined,
  };
  const options = { ...(!changes.sheet && { ...shown, ...source.options }), ...changes };
  const { read, failure } = await readFile(source.content, { ...options, lang: editing.list?.lang });
  if (read) return takeReading(editing, { ...source, read, options });
  flash(whyUnread(failure));
  // The controls go back to the reading that stands.
  sources.value = { ...sources.value };
}

function takeReading(editing: Editing, { content, read, options }: Source, edits: Edit[] = []) {
  const remove = editing.rows.map(({ id }) => id);
  editing.change([...edits, { remove }, { insert: [null, withNewIds(rowsOf(read))] }]);
  rememberSource(editing.id, content, read, options);
  flash(t("lists-read-again"));
}

function haveSameCells(read: Partial<ListRow>[], rows: ListRow[]) {
  const isSame = ({ word, clue = "" }: Partial<ListRow>, index: number) =>
    word === rows[index].word && clue === rows[index].clue;
  return read.length === rows.length && read.every(isSame);
}

export function ReadingControls({ editing, list }: { editing: Editing; list: OwnList }) {
  const source = sources.value[list.id];
  if (!source) return null;
  const { reading, doubts } = source.read;
  const hasDoubts = doubts.some(({ kind }) => kind !== "language");
  const same = (names: string[]) => [...new Set(names)].map((name) => [name, name] as const);
  const columns = reading.columns.map((label, i) => [`${i + 1}`, `${i + 1}. ${label.slice(0, 30)}`] as const);
  const otherClues = columns.length > 1 ? columns : [["2", t("lists-every-second")] as const];
  const menu = (name: keyof ReadOptions, label: string, value: string, choices: Choices<string>) => (
    <Option label={label}>
      <Select
        {...{ name, label, value, choices }}
        onChange={(chosen) => readAgain(editing, source, { [name]: chosen })}
      />
    </Option>
  );
  return (
    <details class="reading-controls" open={hasDoubts || undefined}>
      <summary>
        {reading.header !== null && columns.length > 1 && (
          <span class="muted">{t("lists-header-taken", { columns: reading.columns })} </span>
        )}
        {t(hasDoubts ? "create-doubt" : "lists-how-read")}
      </summary>
      <div class="card">
        {source.sheets.length > 1 &&
          menu("sheet", t("create-sheet"), reading.sheet ?? "", same(source.sheets))}
        {columns.length > 1 && menu("column", t("create-word-column"), `${reading.wordColumn}`, columns)}
        {menu("clueColumn", t("create-clue-column"), `${reading.clueColumn ?? "none"}`, [
          ["none", t("create-no-clues")],
          ...otherClues,
        ])}
        <Option label={t("create-header")}>
          <Switch
            name="header"
            isOn={reading.header !== null}
            onChange={(header) => readAgain(editing, source, { header })}
          />
        </Option>
        {reading.encoding?.startsWith("UTF") === false &&
          menu("encoding", t("lists-encoding"), reading.encoding, same([reading.encoding, ...ENCODINGS]))}
      </div>
    </details>
  );
}
