// A card, a choice among four or a spelling. It draws views and passes answers on, whether the lesson module or
// a room's server judges them.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ExerciseView, Retry } from "../../generated/types.js";
import { TurnDraft } from "../storage/drafts.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/messages.ts";
import { CuePicture, ListenButton } from "./aids.tsx";
import { AnswerField } from "./answer-field.tsx";
import { Blanks } from "./blanks.tsx";
import { CorrectionCard } from "./correction.tsx";
import { Options } from "./options.tsx";
import { ClueText, WordCard } from "./word-card.tsx";

const draft = new TurnDraft("spelling");

type Judged = Retry | null | undefined | void;

interface ExerciseProps {
  view: ExerciseView;
  lang: string;
  /** Tells this word from any other, so that what was typed for it survives a reload. */
  turn: string;
  /** If this is given, an early reader hears the word at once, and again whenever it changes. */
  spokenTurn?: string;
  /** Whether each try is another team's, and so starts from an empty field. */
  isShared?: boolean;
  /** Tries an answer, and returns why it does not count if it does not. Absent once the word is over. */
  onAnswer?: (text: string) => Judged | Promise<Judged>;
  onGiveUp?: () => unknown;
  /** What follows the word, once it is over. */
  children?: ComponentChildren;
}

type CueProps = Pick<ExerciseProps, "view" | "lang" | "spokenTurn">;

export function Exercise(props: ExerciseProps) {
  const { view, lang, turn, children } = props;
  const Body = view.activity === "spelling" ? Spelling : view.activity === "choice" ? Choice : undefined;
  return (
    <>
      {Body ? <Cue {...props} /> : <Card {...props} />}
      <div class={`answering ${view.activity}`} lang={lang}>
        {Body && <Body key={turn} {...props} />}
        {children}
      </div>
    </>
  );
}

/** What a player is told to do in a choice or a spelling. */
export function taskOf({ activity, tiles }: ExerciseView): string {
  return t(
    activity === "choice" ? "practice-choose" : tiles.length > 0 ? "practice-order" : "practice-spell",
  );
}

function Card({ view: { clue, correction, aids, tiles }, lang, spokenTurn }: CueProps) {
  const { word = "", article = "" } = correction ?? {};
  return (
    <WordCard {...{ word, article, clue, lang }} picture={aids.picture} syllables={tiles}>
      <ListenButton word={word} lang={lang} turn={aids.spoken ? spokenTurn : undefined} />
    </WordCard>
  );
}

function Cue({ view: { clue, blanks, correction, aids }, lang, spokenTurn }: CueProps) {
  return (
    <div class="card cue" id="cue">
      <CuePicture code={aids.picture} />
      <ClueText clue={clue} />
      {blanks && !correction && <Blanks blanks={blanks} />}
      <ListenButton word={aids.spoken} lang={lang} turn={spokenTurn} />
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

function Spelling({
  view: { keys, tiles, tries, correction },
  turn,
  isShared,
  onAnswer,
  onGiveUp,
}: ExerciseProps) {
  const [lastTry = "", spelled] = tries.at(-1) ?? [];
  const [typed, setTyped] = useState(() => draft.read(turn) ?? (isShared || tiles.length > 0 ? "" : lastTry));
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
    if (judged === "other-word" || tiles.length > 0) type("");
    setRetry(judged);
  };
  const verdict = spelled && t(spelled === "wrong" ? "room-not-it" : `practice-${spelled}`);
  return (
    <>
      <p class="problem" role="alert">
        {retry === "other-word" ? t("retry-other-word") : verdict && `${verdict} ${t("room-one-more")}`}
        {retry === "repeated" && ` ${t("retry-repeated")}`}
      </p>
      <AnswerField typed={typed} onType={type} onAnswer={submit} keys={keys} tiles={tiles}>
        {onGiveUp && (
          <Button look="small" onClick={onGiveUp}>
            {t("practice-give-up")}
          </Button>
        )}
      </AnswerField>
    </>
  );
}
