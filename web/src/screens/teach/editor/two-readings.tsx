// The two likeliest readings of a file, side by side, for the teacher to tap the right one.

import { type Read, readFile } from "../../../engine/reader.ts";
import { useAnswer } from "../../../ui/hooks.ts";
import { t } from "../../../ui/messages.ts";
import { once } from "../../../ui/taps.ts";
import type { Editing } from "./editing.ts";
import { type Source, isAsRead, rememberSource, takeReading } from "./source.ts";

/** How many entries each reading shows. */
const SHOWN = 4;

/** Once she has edited the list she has accepted its reading, so the question goes. */
export function TwoReadings({ editing, source }: { editing: Editing; source: Source }) {
  const { content, read } = source;
  const found = useAnswer(JSON.stringify([editing.id, content.size, read.twoReadings]), () =>
    Promise.all((read.twoReadings ?? []).map((options) => readFile(content, options))),
  );
  const [kept, other] = (found?.value ?? []).map((outcome) => outcome.read);
  if (!kept || !other || !isAsRead(source, editing.rows)) return null;
  const start = firstDifference(kept, other);
  if (start === undefined) return null;
  return (
    <section class="card two-readings" aria-labelledby="two-readings">
      <h3 id="two-readings">{t("lists-which-reading")}</h3>
      <div>
        <Choice
          read={kept}
          other={other}
          start={start}
          onClick={() => rememberSource(editing.id, content, kept)}
          isCurrent
        />
        <Choice read={other} other={kept} start={start} onClick={() => takeReading(editing, source, other)} />
      </div>
    </section>
  );
}

interface ChoiceProps {
  read: Read;
  other: Read;
  /** The first entry to show. */
  start: number;
  isCurrent?: boolean;
  onClick: () => void;
}

function Choice({ read, other, start, isCurrent, onClick }: ChoiceProps) {
  const entries = entriesOf(read);
  return (
    <button type="button" class="reading" aria-current={isCurrent} onClick={once(onClick)}>
      <strong>{nameOf(read, other)}</strong>
      {entries.slice(start, start + SHOWN).map(({ word, clue }, index) => (
        <span class="sample" key={index} dir="auto">
          <b>{word}</b> <span class="muted">{clue}</span>
        </span>
      ))}
      <span class="total">{t("lists-reading-words", { n: entries.length })}</span>
    </button>
  );
}

function entriesOf({ rows }: Read) {
  return rows.filter(({ line }) => line === undefined);
}

/** Where to start showing the entries so that the two differ, or `undefined` if they do not. */
function firstDifference(one: Read, other: Read) {
  const [a, b] = [entriesOf(one), entriesOf(other)].sort((x, y) => y.length - x.length);
  const index = a.findIndex(({ word, clue }, i) => word !== b[i]?.word || clue !== b[i]?.clue);
  return index < 0 ? undefined : Math.max(0, index - SHOWN / 2);
}

/** Names a reading by what sets it apart from the other. */
function nameOf({ reading }: Read, { reading: other }: Read) {
  const { sheet, layout, wordColumn, clueColumn, header } = reading;
  if (sheet !== other.sheet)
    return sheet === "all" ? t("lists-all-sheets") : t("lists-one-sheet", { name: sheet ?? "" });
  if (layout !== other.layout) return t(`layout-${layout}`);
  if ((header === null) !== (other.header === null))
    return t(header === null ? "lists-no-header" : "lists-with-header");
  if (wordColumn !== other.wordColumn) return t("lists-words-from", { number: wordColumn });
  return t("lists-clues-from", { number: clueColumn ?? 0 });
}
