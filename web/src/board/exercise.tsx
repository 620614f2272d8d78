// A card, a choice among four or a spelling. It draws views and passes answers on, whether the lesson module or
// a room's server judges them.

import { Volume2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ExerciseView, Retry } from "../../generated/types.js";
import { TurnDraft } from "../storage/drafts.ts";
import { Button } from "../ui/button.tsx";
import { longestWord } from "../ui/fitting.ts";
import { t } from "../ui/messages.ts";
import { speak, voiceFor } from "../ui/voice.ts";
import { AnswerField } from "./answer-field.tsx";
import { Blanks } from "./blanks.tsx";
import { CorrectionCard } from "./correction.tsx";
import { Options } from "./options.tsx";

const draft = new TurnDraft("spelling");

type Judged = Retry | null | undefined | void;

interface ExerciseProps {
  view: ExerciseView;
  lang: string;
  /** Tells this word from any other, so that what was typed for it survives a reload. */
  turn: string;
  /** Whether each try is another team's, and so starts from an empty field. */
  isShared?: boolean;
  /** Tries an answer, and returns why it does not count if it does not. Absent once the word is over. */
  onAnswer?: (text: string) => Judged | Promise<Judged>;
  onGiveUp?: () => unknown;
  /** What follows the word, once it is over. */
  children?: ComponentChildren;
}

export function Exercise(props: ExerciseProps) {
  const { view, lang, turn, children } = props;
  const Body = view.activity === "spelling" ? Spelling : view.activity === "choice" ? Choice : undefined;
  return (
    <>
      {Body ? <Cue view={view} /> : <Card view={view} lang={lang} />}
      <div class={`answering ${view.activity}`} lang={lang}>
        {Body && <Body key={turn} {...props} />}
        {children}
      </div>
    </>
  );
}

export function ListenButton({ word, lang, isMain }: { word: string; lang: string; isMain?: boolean }) {
  if (!voiceFor(lang)) return null;
  return (
    <Button look={isMain ? "primary" : "small"} icon={Volume2} onClick={() => speak(word, lang)}>
      {t("practice-listen")}
    </Button>
  );
}

/** A clue, which is smaller the longer it is, so that it takes no more room than two lines of a short one. */
export function ClueText({ clue }: { clue: string }) {
  return (
    <p class="clue-text" dir="auto" style={{ "--scale": Math.min(1, Math.sqrt(60 / clue.length)) }}>
      {clue}
    </p>
  );
}

function Card({ view: { clue, correction }, lang }: Pick<ExerciseProps, "view" | "lang">) {
  const word = correction?.word ?? "";
  const longest = longestWord([word]);
  return (
    <div key={word} class="card cue flash-card" id="cue" aria-live="polite">
      <p class="word" lang={lang} dir="auto" style={{ "--longest": longest, "--letters": word.length }}>
        {word}
      </p>
      {clue && <ClueText clue={clue} />}
      <ListenButton word={word} lang={lang} />
    </div>
  );
}

function Cue({ view: { clue, blanks, correction } }: Pick<ExerciseProps, "view">) {
  return (
    <div class="card cue" id="cue">
      <ClueText clue={clue} />
      {blanks && !correction && <Blanks blanks={blanks} />}
    </div>
  );
}

function Choice({ view: { options, tries, correction }, onAnswer }: ExerciseProps) {
  return (
    <>
      <Options options={options} onChoose={onAnswer} chosen={tries.at(-1)?.[0]} right={correction?.word} />
      <p class="unseen" role="alert">
        {correction && `${t(`practice-${correction.spelled}`)} ${correction.word}`}
      </p>
    </>
  );
}

function Spelling({ view: { keys, tries, correction }, turn, isShared, onAnswer, onGiveUp }: ExerciseProps) {
  const [lastTry = "", spelled] = tries.at(-1) ?? [];
  const [typed, setTyped] = useState(() => draft.read(turn) ?? (isShared ? "" : lastTry));
  const [retry, setRetry] = useState<Judged>();
  if (correction) return <CorrectionCard correction={correction} answer={lastTry} />;
  if (!onAnswer) return null;
  const type = (text: string) => {
    draft.keep(turn, text);
    setTyped(text);
    setRetry(undefined);
  };
  const submit = async (text: string) => {
    const judged = await onAnswer(text);
    if (judged === "other-word") type("");
    setRetry(judged);
  };
  const verdict = spelled && t(spelled === "wrong" ? "room-not-it" : `practice-${spelled}`);
  return (
    <>
      <p class="problem" role="alert">
        {retry === "other-word" ? t("retry-other-word") : verdict && `${verdict} ${t("room-one-more")}`}
        {retry === "repeated" && ` ${t("retry-repeated")}`}
      </p>
      <AnswerField typed={typed} onType={type} onAnswer={submit} keys={keys}>
        {onGiveUp && (
          <Button look="small" onClick={onGiveUp}>
            {t("practice-give-up")}
          </Button>
        )}
      </AnswerField>
    </>
  );
}
