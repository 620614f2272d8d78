// A list's worksheet, ready to print. The address holds its kind, level and layout, so a reload shows the same one.

import { Dices, Printer } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Assignment, Level, OwnList, WorksheetKind } from "../../../generated/types.js";
import { fetchWords } from "../../engine/files.ts";
import { assign, formOf, worksheet, worksheetLabels } from "../../engine/lesson.ts";
import { findList } from "../../engine/lists.ts";
import { randomNumber } from "../../engine/random.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/controls.tsx";
import { DeadEnd } from "../../ui/dead-end.tsx";
import { useAnswer, useBodyClass } from "../../ui/hooks.ts";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { titleOf } from "../../ui/names.ts";
import { addressParts, keep } from "../../ui/navigation.ts";
import { Screen } from "../../ui/screen.tsx";

export const SHEETS: WorksheetKind[] = ["wordsearch", "crossword", "gaps", "cards"];
const LEVELS: Level[] = ["easy", "medium", "hard"];

interface Layout {
  kind: WorksheetKind;
  level: Level;
  seed: number;
}

/** The address is `paper/ID/KIND/LEVEL/SEED`, of which only the id is required. */
export function Paper() {
  const [id, ...asked] = addressParts();
  const [layout, setLayout] = useState(() => layoutOf(asked));
  const { kind, level, seed } = layout;
  useEffect(() => keep({}, `paper/${id}/${kind}/${level}/${seed}`), [layout]);
  useBodyClass("printing");
  const list = findList(id)?.list;
  if (!list) return <DeadEnd message={t("lists-not-here")} />;
  return (
    <Screen title={t(`paper-${kind}`)} detail={titleOf(list)} parent={`list/${id}/paper`} isWide>
      <div class="buttons paper-controls">
        {kind === "wordsearch" && (
          <Select
            name="level"
            label={t("paper-level")}
            value={level}
            choices={LEVELS.map((name) => [name, t(`paper-${name}`)])}
            onChange={(level) => setLayout({ ...layout, level })}
          />
        )}
        <Button icon={Dices} onClick={() => setLayout({ ...layout, seed: randomNumber() })}>
          {t("paper-another")}
        </Button>
        <Button look="primary" icon={Printer} onClick={() => print()}>
          {t("paper-print")}
        </Button>
      </div>
      <Preview list={list} layout={layout} />
    </Screen>
  );
}

function layoutOf([kind, level, seed]: string[]): Layout {
  return {
    kind: SHEETS.find((known) => known === kind) ?? SHEETS[0],
    level: LEVELS.find((known) => known === level) ?? LEVELS[0],
    seed: Number(seed) >>> 0 || randomNumber(),
  };
}

function Preview({ list, layout }: { list: OwnList; layout: Layout }) {
  const { assignment } = assign(list, "paper", { ...formOf(list, "paper"), sheet: layout.kind });
  const blocked = useAnswer(`${list.lang} ${interfaceLanguage.value}`, () => blockedWords(list.lang));
  if (!assignment) return <p class="problem">{t("unplayable-no-words")}</p>;
  if (!blocked) return null;
  if (blocked.value === undefined && layout.kind === "wordsearch")
    return <p class="problem">{t("language-unavailable")}</p>;
  return <Sheet list={list} assignment={assignment} layout={layout} blocked={blocked.value ?? ""} />;
}

/**
 * The words that a word search's filler must not spell. Pupils also spot words of their own language, so the
 * interface's are avoided too, if they can be loaded.
 */
async function blockedWords(lang: string) {
  const theirs = fetchWords(interfaceLanguage.peek(), "blocked").catch(() => "");
  const both = await Promise.all([fetchWords(lang, "blocked"), theirs]).catch(() => undefined);
  return both?.map((words) => words ?? "").join("\n");
}

interface SheetProps {
  list: OwnList;
  assignment: Assignment;
  layout: Layout;
  blocked: string;
}

function Sheet({ list, assignment, layout, blocked }: SheetProps) {
  const preview = useRef<HTMLDivElement>(null);
  const [html, leftOut] = useMemo(() => {
    const labels = Object.fromEntries(worksheetLabels().map((label) => [label, t(`paper-${label}`)]));
    return worksheet(assignment, layout.kind, layout.level, blocked, layout.seed, labels);
  }, [list, layout, blocked, interfaceLanguage.value]);
  const isEmpty = leftOut.length === assignment.entries.length;
  useLayoutEffect(() => {
    // eslint-disable-next-line no-restricted-properties -- The lesson's templates escape every text.
    if (preview.current) preview.current.innerHTML = isEmpty ? "" : html;
  }, [html]);
  return (
    <>
      {leftOut.length > 0 && (
        <p class="note" role="alert">
          {isEmpty ? t("paper-none-fits") : t("paper-no-place", { words: leftOut })}
        </p>
      )}
      <div ref={preview} class="preview" />
    </>
  );
}
