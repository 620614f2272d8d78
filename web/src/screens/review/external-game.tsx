// An external game: one played on another site, and typed in for a hint or a review.

import { Eraser, Sparkles } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GridHint } from "../../../generated/types.js";
import { askForHelp } from "../../engine/coach.ts";
import { cells } from "../../engine/module.ts";
import { languageChoices, wordLanguage } from "../../engine/site.ts";
import { type ExternalDraft, blankDraft, externalSlot, withBoards } from "../../storage/external-game.ts";
import { onOtherTab } from "../../storage/local.ts";
import { settings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Field, Option, Segments, Select, Switch } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { t } from "../../ui/messages.ts";
import { dismiss, flash, notice } from "../../ui/notices.ts";
import { Screen } from "../../ui/screen.tsx";
import { holdTaps } from "../../ui/taps.ts";
import { GridReviewView } from "./grid-review.tsx";
import { Details, WordList } from "./pieces.tsx";
import { problemOf } from "./problem.ts";
import { TypedRow, WordInput } from "./typed-row.tsx";

/** The games by their numbers of boards. */
const MODES = [
  [1, "mode-termo"],
  [2, "mode-dueto"],
  [4, "mode-quarteto"],
] as const;

function storedDraft() {
  const codes = languageChoices("words").map(([code]) => code);
  return externalSlot.read() ?? blankDraft(codes.includes(wordLanguage()) ? wordLanguage() : codes[0]);
}

export function ExternalGame() {
  const [draft, setDraft] = useState(storedDraft);
  const [questions, setQuestions] = useState(0);
  const boards = draft.answers.length;
  useLayoutEffect(() => onOtherTab(() => setDraft(storedDraft())), []);
  /** Stores changes to the draft. The coach's help no longer applies, unless the changes ask for it. */
  const change = (changes: Partial<ExternalDraft>) => {
    const next = { ...draft, asked: false, ...changes };
    // An offer to undo an earlier change would now undo this one too.
    if (notice.peek()?.undo) dismiss();
    externalSlot.write(JSON.stringify(next));
    setDraft(next);
  };
  const ask = (event: Event) => {
    event.preventDefault();
    change({ asked: true });
    setQuestions(questions + 1);
  };
  const clear = () => {
    change({ ...blankDraft(draft.lang, boards), hard: draft.hard });
    if (draft.rows.some(({ guess }) => guess) || draft.answers.some(Boolean))
      flash(t("external-cleared"), () => change(draft));
  };
  const setBoards = (count: number) => {
    const next = withBoards({ ...draft, asked: false }, count);
    change(next);
    if (typedIn(next) < typedIn(draft)) flash(t("external-boards-dropped"), () => change(draft));
  };
  const solvedBefore = (index: number) =>
    draft.answers.map((_, board) => draft.rows.slice(0, index).some(({ marks }) => marks[board] === "GGGGG"));
  return (
    <Screen title={t("external-title")} parent="past">
      <p class="muted">{t("external-note")}</p>
      <form class="form" onSubmit={ask}>
        <Segments
          name="boards"
          label={t("external-mode")}
          value={boards}
          choices={MODES.map(([count, name]) => [count, t(name)])}
          onChange={setBoards}
        />
        <div class="card">
          {shownRows(draft).map((row, index) => (
            <TypedRow
              row={row}
              number={index + 1}
              solved={solvedBefore(index)}
              onChange={(row) => change({ rows: draft.rows.with(index, row) })}
            />
          ))}
          <Answers answers={draft.answers} onChange={(answers) => change({ answers })} />
        </div>
        <div class="rows">
          <Option label={t("settings-words")}>
            <Select
              name="lang"
              label={t("settings-words")}
              value={draft.lang}
              choices={languageChoices("words")}
              onChange={(lang) => change({ lang })}
            />
          </Option>
          <Option label={t("settings-hard")}>
            <Switch name="hard" isOn={draft.hard} onChange={(hard) => change({ hard })} />
          </Option>
        </div>
        <div class="buttons even">
          <Button look="primary" icon={Sparkles}>
            {t("external-ask")}
          </Button>
          <Button icon={Eraser} onClick={clear}>
            {t("external-clear")}
          </Button>
        </div>
      </form>
      {draft.asked && <Help key={questions} draft={draft} />}
    </Screen>
  );
}

/** Rows for several boards are tall, so only one empty row is shown after those that are typed. */
function shownRows({ rows, answers }: ExternalDraft) {
  const typed = rows.map(({ guess }) => guess !== "").lastIndexOf(true) + 1;
  return answers.length > 1 ? rows.slice(0, typed + 1) : rows;
}

/** How many guesses, answers and coloured rows of tiles a draft holds. */
function typedIn({ rows, answers }: ExternalDraft): number {
  const coloured = rows.flatMap(({ marks }) => marks.filter((symbols) => /[GY]/.test(symbols)));
  return [...rows.map(({ guess }) => guess), ...answers, ...coloured].filter(Boolean).length;
}

function Answers({ answers, onChange }: { answers: string[]; onChange: (answers: string[]) => unknown }) {
  const input = (answer: string, board: number) => (
    <WordInput
      value={answer}
      label={answers.length > 1 ? t("external-answer-on", { n: board + 1 }) : undefined}
      onChange={(text) => onChange(answers.with(board, text))}
    />
  );
  if (answers.length === 1) return <Field label={t("external-answer")}>{answers.map(input)}</Field>;
  return (
    <fieldset class="field typed-answers">
      <legend>{t("external-answers")}</legend>
      {answers.map(input)}
    </fieldset>
  );
}

function Help({ draft }: { draft: ExternalDraft }) {
  const box = useRef<HTMLDivElement>(null);
  const question = [
    draft.lang,
    draft.hard,
    draft.answers,
    settings.value.everyWord,
    ...draft.rows.map(Object.values),
  ].join();
  const reply = useAnswer(question, () => askForHelp(draft))?.value;
  const result = reply?.result;
  useLayoutEffect(() => {
    holdTaps();
    box.current?.scrollIntoView({ block: result && "review" in result ? "start" : "nearest" });
  }, [reply]);
  return (
    <div ref={box}>
      {!reply && <p aria-live="polite">{t("hint-thinking")}</p>}
      {reply && !result && (
        <p class="problem" role="alert">
          {problemOf(reply)}
        </p>
      )}
      {result &&
        ("hint" in result ? (
          <HintCard hint={result.hint} lang={draft.lang} />
        ) : (
          <GridReviewView review={result.review} lang={draft.lang} />
        ))}
    </div>
  );
}

function HintCard({ hint, lang }: { hint: GridHint; lang: string }) {
  const { guess, boards, words, grade, proved, familiar, widened } = hint;
  const kind = proved && familiar ? "proved-familiar" : grade;
  const onBoard = (n: number, board: number) => {
    const text = n ? t("letter-words", { n }) : t("review-board-solved");
    const label = t("game-board", { n: board + 1 });
    const summary = boards.length > 1 ? t("game-labelled", { label, text }) : text;
    const start = boards.slice(0, board).reduce((sum, count) => sum + count, 0);
    if (!n) return <p class="muted">{summary}</p>;
    return (
      <Details summary={summary}>
        <WordList words={words.slice(start, start + n)} count={n} />
      </Details>
    );
  };
  return (
    <div class="card review">
      <p role="alert">
        <b>{t(`hint-${kind}`, { advice: cells(lang, guess).join("") })}</b>
      </p>
      {boards.map(onBoard)}
      <p class="muted">{t(widened ? "hint-widened" : "external-other-list")}</p>
    </div>
  );
}
