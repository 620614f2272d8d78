// What the editor says of how a list was read: the reader's doubts, its controls, and the text left out.

import { useEffect } from "preact/hooks";
import type { Doubt, Layout, OwnList } from "../../../../generated/types.js";
import type { Read, ReadOptions } from "../../../engine/reader.ts";
import { type Choices, Option, Select, Switch } from "../../../ui/controls.tsx";
import { t } from "../../../ui/messages.ts";
import type { Editing } from "./editing.ts";
import { type Source, readAgain, restoreSource, sourceOf } from "./source.ts";
import { TwoReadings } from "./two-readings.tsx";

const ENCODINGS = [
  ...["UTF-8", "UTF-16LE", "macintosh", "KOI8-R", "GBK", "Big5", "Shift_JIS", "EUC-KR"],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => `windows-${page}`),
];
const LAYOUTS: Layout[] = ["rows", "pairs", "words", "groups", "side-by-side"];

export function HowItWasRead({ editing, list }: { editing: Editing; list: OwnList }) {
  useEffect(() => void restoreSource(list.id), [list.id]);
  const source = sourceOf(list.id);
  if (!source) return null;
  const { reading, doubts, unused } = source.read;
  const notes = doubts.flatMap(noteOn);
  return (
    <>
      <TwoReadings editing={editing} source={source} />
      {notes.map((note) => (
        <div class="note" key={note}>
          <p>{note}</p>
        </div>
      ))}
      <details class="reading-controls" open={doubts.some(({ kind }) => kind === "encoding") || undefined}>
        <summary>
          {reading.header !== null && reading.columns.length > 1 && (
            <span class="muted">{t("lists-header-taken", { columns: reading.columns })} </span>
          )}
          {t("lists-how-read")}
        </summary>
        <Controls editing={editing} source={source} />
      </details>
      {unused.length > 0 && <UnusedText groups={unused} />}
    </>
  );
}

/** The sentence for a doubt that no choice between two readings settles. */
export function noteOn(doubt: Doubt): string[] {
  switch (doubt.kind) {
    case "boolean":
    case "unread-pages":
    case "open-quote":
    case "odd-entries":
    case "joined-line":
    case "lone-line":
      return [t(`doubt-${doubt.kind}`, doubt)];
    case "encoding":
      return [t("lists-old-encoding")];
    default:
      return [];
  }
}

function Controls({ editing, source }: { editing: Editing; source: Source }) {
  const { reading } = source.read;
  const same = (names: string[]) => [...new Set(names)].map((name) => [name, name] as const);
  const columns = reading.columns.map((label, i) => [`${i + 1}`, `${i + 1}. ${label.slice(0, 30)}`] as const);
  const sheets = same(source.sheets.filter((name) => name !== "all"));
  const layouts = LAYOUTS.map((layout) => [layout, t(`layout-${layout}`)] as const);
  const menu = (name: keyof ReadOptions, label: string, value: string, choices: Choices<string>) => (
    <Option label={label}>
      <Select
        {...{ name, label, value, choices }}
        onChange={(chosen) => readAgain(editing, source, { [name]: chosen })}
      />
    </Option>
  );
  return (
    <div class="card">
      {sheets.length > 1 &&
        menu("sheet", t("create-sheet"), reading.sheet ?? "", [...sheets, ["all", t("lists-all-sheets")]])}
      {menu("layout", t("lists-layout"), reading.layout, layouts)}
      {columns.length > 1 && menu("column", t("create-word-column"), `${reading.wordColumn}`, columns)}
      {columns.length > 1 &&
        menu("clueColumn", t("create-clue-column"), `${reading.clueColumn ?? "none"}`, [
          ["none", t("create-no-clues")],
          ...columns,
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
  );
}

function UnusedText({ groups }: { groups: Read["unused"] }) {
  const n = groups.reduce((sum, { count }) => sum + count, 0);
  return (
    <details class="reading-controls unused-text">
      <summary>{t("lists-unused", { n })}</summary>
      <div class="card" tabIndex={0}>
        {groups.map(({ reason, count, texts }, index) => (
          <section key={index}>
            <h3>{t(`skip-${reason.kind}`, reason)}</h3>
            <p dir="auto">{texts.map(({ text }) => text).join("\n")}</p>
            {count > texts.length && <p class="muted">{t("lists-and-more", { n: count - texts.length })}</p>}
          </section>
        ))}
      </div>
    </details>
  );
}
