// An external game: one played on another site, and typed in for a hint or a review.

import { Eraser, Sparkles } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GridHint } from "../../../generated/types.js";
import { askForHelp } from "../../engine/coach.ts";
import { cells } from "../../engine/module.ts";
import { languageChoices, wordLanguage } from "../../engine/site.ts";
import { type ExternalDraft, blankDraft, externalSlot } from "../../storage/external-game.ts";
import { onOtherTab } from "../../storage/local.ts";
import { settings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Field, Option, Select, Switch } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { t } from "../../ui/messages.ts";
import { flash } from "../../ui/notices.ts";
import { Screen } from "../../ui/screen.tsx";
import { holdTaps } from "../../ui/taps.ts";
import { GridReviewView } from "./grid-review.tsx";
import { Details, WordList } from "./pieces.tsx";
import { problemOf } from "./problem.ts";
import { TypedRow, WordInput } from "./typed-row.tsx";

function storedDraft() {
  const codes = languageChoices("words").map(([code]) => code);
  return externalSlot.read() ?? blankDraft(codes.includes(wordLanguage()) ? wordLanguage() : codes[0]);
}

export function ExternalGame() {
  const [draft, setDraft] = useState(storedDraft);
  const [questions, setQuestions] = useState(0);
  useLayoutEffect(() => onOtherTab(() => setDraft(storedDraft())), []);
  /** Stores changes to the draft. The coach's help no longer applies, unless the changes ask for it. */
  const change = (changes: Partial<ExternalDraft>) => {
    const next = { ...draft, asked: false, ...changes };
    externalSlot.write(JSON.stringify(next));
    setDraft(next);
  };
  const ask = (event: Event) => {
    event.preventDefault();
    change({ asked: true });
    setQuestions(questions + 1);
  };
  const clear = () => {
    change(blankDraft(draft.lang));
    if (draft.rows.some(({ guess }) => guess) || draft.answer)
      flash(t("external-cleared"), () => change(draft));
  };
  return (
    <Screen title={t("external-title")} parent="past">
      <p class="muted">{t("external-note")}</p>
      <form class="form" onSubmit={ask}>
        <div class="card">
          {draft.rows.map((row, index) => (
            <TypedRow
              row={row}
              number={index + 1}
              onChange={(row) => change({ rows: draft.rows.with(index, row) })}
            />
          ))}
          <Field label={t("external-answer")}>
            <WordInput value={draft.answer} onChange={(answer) => change({ answer })} />
          </Field>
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

function Help({ draft }: { draft: ExternalDraft }) {
  const box = useRef<HTMLDivElement>(null);
  const question = [
    draft.lang,
    draft.hard,
    draft.answer,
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

function HintCard({
  hint: { guess, remaining, words, grade, proved, familiar },
  lang,
}: {
  hint: GridHint;
  lang: string;
}) {
  const kind = proved && familiar ? "proved-familiar" : grade;
  return (
    <div class="card review">
      <p role="alert">
        <b>{t(`hint-${kind}`, { advice: cells(lang, guess).join("") })}</b>
      </p>
      <Details summary={t("letter-words", { n: remaining })}>
        <WordList words={words} count={remaining} />
      </Details>
      <p class="muted">{t("external-other-list")}</p>
    </div>
  );
}
