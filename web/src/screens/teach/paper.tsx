// A list's worksheet, ready to print. The address holds all that was chosen here, so a reload shows the same one.

import { Dices, Printer } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Assignment, Level, Missing, SheetChoices, WorksheetKind } from "../../../generated/types.js";
import { fetchWords } from "../../engine/files.ts";
import { assign, formOf, worksheet, worksheetLabels } from "../../engine/lesson.ts";
import { findList } from "../../engine/lists.ts";
import { fetchPicture } from "../../engine/pictures.ts";
import { randomNumber } from "../../engine/random.ts";
import { Button } from "../../ui/button.tsx";
import { Segments, Select } from "../../ui/controls.tsx";
import { DeadEnd } from "../../ui/dead-end.tsx";
import { useAnswer, useBodyClass } from "../../ui/hooks.ts";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { titleOf } from "../../ui/names.ts";
import { addressParts, go, keep } from "../../ui/navigation.ts";
import { Screen } from "../../ui/screen.tsx";

export const SHEETS: WorksheetKind[] = ["wordsearch", "crossword", "gaps", "cards", "test", "bingo"];
const LEVELS: Level[] = ["easy", "medium", "hard"];
const MISSING: Missing[] = ["letters", "syllables"];
const PUPILS = [4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 48, 60, 100];
const USUAL_PUPILS = 32;

type Layout = SheetChoices & { seed: number };

/**
 * The address is `paper/ID/KIND/CHOICE/SEED`, of which only the id is required. The choice is a word search's
 * level, what is missing from the gaps, or the number of bingo cards.
 */
export function Paper() {
  const [id, ...asked] = addressParts();
  const [layout, setLayout] = useState(() => layoutOf(asked));
  const { kind, level, missing, pupils, seed } = layout;
  const choice = (kind === "bingo" ? pupils : kind === "gaps" && missing) || level;
  const address = `paper/${id}/${kind}/${choice}`;
  useEffect(() => keep({}, `${address}/${seed}`), [layout]);
  const [canPrint, setCanPrint] = useState(false);
  useBodyClass("printing");
  const list = findList(id)?.list;
  const assignment = useMemo(
    () => list && assign(list, "paper", { ...formOf(list, "paper"), sheet: kind }).assignment,
    [list, kind],
  );
  if (!list) return <DeadEnd message={t("lists-not-here")} />;
  const change = (changes: Partial<Layout>) => setLayout({ ...layout, ...changes });
  return (
    <Screen title={t(`paper-${kind}`)} detail={titleOf(list)} parent={`list/${id}/paper`} isWide>
      <div class="buttons paper-controls">
        {assignment && <KindsChoice assignment={assignment} layout={layout} change={change} />}
        {/* Each layout is an entry in the history, so Back returns to one that was printed. */}
        <Button icon={Dices} onClick={() => go(`${address}/${randomNumber()}`)}>
          {t("paper-another")}
        </Button>
        <Button look="primary" icon={Printer} disabled={!canPrint} onClick={() => print()}>
          {t("paper-print")}
        </Button>
      </div>
      {assignment ? (
        <Preview assignment={assignment} layout={layout} onDrawn={setCanPrint} />
      ) : (
        <p class="problem">{t("unplayable-no-words")}</p>
      )}
    </Screen>
  );
}

function layoutOf([kind, choice, seed]: string[]): Layout {
  return {
    kind: SHEETS.find((known) => known === kind) ?? SHEETS[0],
    level: LEVELS.find((known) => known === choice) ?? LEVELS[0],
    missing: MISSING.find((known) => known === choice) ?? null,
    pupils: PUPILS.find((known) => known === Number(choice)) ?? USUAL_PUPILS,
    seed: Number(seed) >>> 0 || randomNumber(),
  };
}

interface SheetProps {
  assignment: Assignment;
  layout: Layout;
}

/** The one thing that there is to choose about this kind of sheet, if there is any. */
function KindsChoice({
  assignment,
  layout,
  change,
}: SheetProps & { change: (changes: Partial<Layout>) => void }) {
  const { kind, level, missing, pupils } = layout;
  if (kind === "wordsearch") {
    const choices = LEVELS.map((name) => [name, t(`paper-${name}`)] as const);
    return (
      <Select
        name="level"
        label={t("paper-level")}
        value={level}
        choices={choices}
        onChange={(level) => change({ level })}
      />
    );
  }
  if (kind === "bingo") {
    const choices = PUPILS.map((n) => [n, t("paper-pupils-count", { n })] as const);
    return (
      <Select
        name="pupils"
        label={t("paper-pupils")}
        value={pupils}
        choices={choices}
        onChange={(pupils) => change({ pupils })}
      />
    );
  }
  if (kind !== "gaps" || !assignment.entries.some(({ syllables = [] }) => syllables.length > 1)) return null;
  return (
    <Segments
      name="missing"
      label={t("paper-missing")}
      value={missing ?? (assignment.choices.earlyReaders ? "syllables" : "letters")}
      choices={MISSING.map((name) => [name, t(`paper-missing-${name}`)])}
      onChange={(missing) => change({ missing })}
    />
  );
}

interface PreviewProps extends SheetProps {
  /** Says whether there is anything to print. */
  onDrawn: (hasPages: boolean) => void;
}

function Preview(props: PreviewProps) {
  const { lang, entries } = props.assignment;
  const isSearch = props.layout.kind === "wordsearch";
  const codes = entries.flatMap(({ picture }) => picture ?? []);
  const blocked = useAnswer(`${lang} ${interfaceLanguage.value}`, async () =>
    isSearch ? blockedWords(lang) : "",
  );
  const outlines = useAnswer(codes.join(), () => outlinesOf(codes).catch(() => undefined));
  if (!blocked || !outlines) return null;
  if (blocked.value === undefined) return <p class="problem">{t("language-unavailable")}</p>;
  return (
    <>
      {!outlines.value && <p class="problem">{t("paper-no-pictures")}</p>}
      <Sheet {...props} blocked={blocked.value} outlines={outlines.value} />
    </>
  );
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

/** The SVG of each of these pictures, by its code. */
async function outlinesOf(codes: string[]): Promise<Record<string, string>> {
  const found = await Promise.all(codes.map(async (code) => [code, await fetchPicture(code, "outline")]));
  return Object.fromEntries(found.filter(([, svg]) => svg));
}

function Sheet({
  assignment,
  layout,
  blocked,
  outlines,
  onDrawn,
}: PreviewProps & { blocked: string; outlines?: Record<string, string> }) {
  const preview = useRef<HTMLDivElement>(null);
  const [html, leftOut] = useMemo(() => {
    const labels = Object.fromEntries(worksheetLabels().map((label) => [label, t(`paper-${label}`)]));
    return worksheet(assignment, layout, blocked, layout.seed, labels, outlines ?? {});
  }, [assignment, layout, blocked, outlines, interfaceLanguage.value]);
  const isEmpty = leftOut.length === assignment.entries.length;
  useLayoutEffect(() => {
    // eslint-disable-next-line no-restricted-properties -- The lesson's templates escape every text.
    if (preview.current) preview.current.innerHTML = isEmpty ? "" : html;
    onDrawn(!isEmpty);
  }, [html]);
  const whyEmpty = t(layout.kind === "bingo" ? "paper-too-few" : "paper-none-fits");
  return (
    <>
      {leftOut.length > 0 && (
        <p class="note" role="alert">
          {isEmpty ? whyEmpty : t("paper-no-place", { words: leftOut })}
        </p>
      )}
      <div ref={preview} class="preview" />
    </>
  );
}
