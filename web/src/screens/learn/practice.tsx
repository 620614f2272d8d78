// A sitting of practice: the question on the screen, and what is done with its answer.

import { signal } from "@preact/signals";
import { ArrowLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import type { PracticeView, Question } from "../../../generated/types.js";
import { CuePicture, ListenButton } from "../../board/aids.tsx";
import { AnswerField } from "../../board/answer-field.tsx";
import { CorrectionCard } from "../../board/correction.tsx";
import { useEarlyType } from "../../board/early-readers.ts";
import { Options } from "../../board/options.tsx";
import { NextButton, QuestionPage } from "../../board/question-page.tsx";
import { ClueText, WordCard } from "../../board/word-card.tsx";
import { dayOf } from "../../engine/days.ts";
import type { Practice } from "../../engine/lesson.ts";
import { findList, listToPractise } from "../../engine/lists.ts";
import { beginSitting, keepAnswer } from "../../engine/progress.ts";
import { sittings } from "../../engine/stored-objects.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { DeadEnd } from "../../ui/dead-end.tsx";
import { t } from "../../ui/messages.ts";
import { titleOf } from "../../ui/names.ts";
import { addressParts, go } from "../../ui/navigation.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Screen } from "../../ui/screen.tsx";
import { voiceFor } from "../../ui/voice.ts";
import { PracticeCounts } from "./counts.tsx";
import { WayOn, WordTable } from "./ending.tsx";
import { ResultForm } from "./result-form.tsx";

/** Whether the learner has said that they cannot listen. */
const isMuted = signal(false);

interface SittingProps {
  id: string;
  view: PracticeView;
}

/** The address is `practice/ID`, followed by `/learn` if the sitting was begun from that screen. */
export function PracticeScreen() {
  const [id, origin] = addressParts();
  const view = sittings.read(id, (practice) => practice.view(hasVoice(practice.view(false).lang)));
  useEarlyType(view?.earlyReaders);
  if (!view) return <DeadEnd message={t("run-not-here")} />;
  const { question, turn, done, total, percent } = view;
  const isFromLearn = origin === "learn";
  if (!question) return <PracticeEnd id={id} view={view} isFromLearn={isFromLearn} />;
  const leave = () => go(isFromLearn ? "learn" : `list/${id}`);
  const head = (
    <>
      {(isFromLearn || findList(id)) && (
        <IconButton icon={ArrowLeft} label={t("practice-leave")} onClick={leave} />
      )}
      <progress max={100} value={percent} aria-label={t("practice-progress", { n: done, total })} />
      <span class="count">
        {done}/{total}
      </span>
    </>
  );
  const { stage, cue } = question;
  const task = t(cue === "shown" && stage !== "meet" ? "practice-look" : `practice-${stage}`);
  return (
    <QuestionPage task={task} turn={`${turn} ${cue}`} head={head}>
      <Cue view={view} question={question} />
      <div key={turn} class="answering" lang={view.lang}>
        <Answering id={id} view={view} question={question} />
      </div>
    </QuestionPage>
  );
}

function hasVoice(lang: string) {
  return !isMuted.value && Boolean(voiceFor(lang));
}

function Cue({ view, question }: { view: PracticeView; question: Question }) {
  const { cue, clue, picture } = question;
  const sound = <Sound view={view} question={question} />;
  if (cue === "shown")
    return (
      <WordCard {...question} lang={view.lang}>
        {sound}
      </WordCard>
    );
  return (
    <div class="card cue" id="cue">
      <CuePicture code={picture} />
      <ClueText clue={clue} />
      {cue === "hidden" && !clue && <p class="muted">{t("practice-just-seen")}</p>}
      {sound}
    </div>
  );
}

function Sound({
  view,
  question: { cue, stage, word, article },
}: {
  view: PracticeView;
  question: Question;
}) {
  const { lang, turn, correction, earlyReaders } = view;
  const isSaid = !correction && (cue === "voice" || stage === "meet" || earlyReaders);
  // A word is not offered aloud when hearing it would give away the answer to a question on its meaning.
  if (!hasVoice(lang) || !(isSaid || stage === "order" || correction)) return null;
  const text = stage === "meet" ? article + word : word;
  return (
    <div class="buttons">
      <ListenButton word={text} lang={lang} isMain={cue === "voice"} turn={isSaid ? turn : undefined} />
      {isSaid && !earlyReaders && (
        <Button look="small" onClick={() => (isMuted.value = true)}>
          {t("practice-mute")}
        </Button>
      )}
    </div>
  );
}

function Answering({ id, view, question }: SittingProps & { question: Question }) {
  const { correction, typed, lang } = view;
  const { stage, cue, options } = question;
  const [wasOtherWord, setWasOtherWord] = useState(false);
  /** Changes the sitting, unless the stored one has moved past the question on the screen. */
  const act = (change: (practice: Practice) => unknown) =>
    sittings.change(id, (practice) => {
      const stored = practice.view(false);
      if (stored.turn === view.turn && !stored.correction === !correction) change(practice);
    });
  const answer = (text: string) =>
    act((practice) => {
      practice.typeText(text);
      const [record, retry] = practice.answer(hasVoice(lang), Date.now(), dayOf(new Date()));
      if (record) void keepAnswer(record);
      setWasOtherWord(retry === "other-word");
    });
  if (correction || cue === "shown")
    return (
      <>
        {correction && <CorrectionCard correction={correction} answer={typed} />}
        <NextButton onClick={() => act((practice) => practice.advance())}>
          {t(correction || stage === "meet" ? "practice-next" : "practice-hide")}
        </NextButton>
      </>
    );
  const giveUp = (
    <Button look="small" onClick={() => answer("")}>
      {t("practice-give-up")}
    </Button>
  );
  if (stage === "choose")
    return (
      <>
        <Options options={options} onChoose={answer} />
        {giveUp}
      </>
    );
  return (
    <>
      <p class="problem" role="alert">
        {wasOtherWord && t("retry-other-word")}
      </p>
      <AnswerField
        typed={typed}
        onType={(text) => act((practice) => practice.typeText(text))}
        onAnswer={answer}
        keys={sittings.read(id, (practice) => practice.keyboard()) ?? []}
        alphabet={view.earlyReaders ? lang : undefined}
        tiles={options}
      >
        {giveUp}
      </AnswerField>
    </>
  );
}

function PracticeEnd({ id, view, isFromLearn }: SittingProps & { isFromLearn: boolean }) {
  const { missed, total, hasResult } = view;
  const played = sittings.read(id, (practice) => practice.assignment());
  // The list is taken as it stands, with any words that were added since the sitting began.
  const assignment = (!hasResult && listToPractise(id)) || played;
  if (!assignment) return null;
  return (
    <Screen title={titleOf(view)}>
      <p class="score">{t("practice-score", { n: total - missed.length, total })}</p>
      {hasResult ? (
        <ResultForm
          view={view}
          sign={(name) => sittings.change(id, (practice) => practice.sign(name))}
          linkTo={(site) => sittings.read(id, (practice) => practice.resultLink(site))}
        />
      ) : (
        <PracticeCounts assignment={assignment} />
      )}
      <WordTable caption={t("report-to-review")} entries={missed} />
      {!hasResult && (
        <Button look="primary" onClick={() => beginSitting(id, assignment)}>
          {t("practice-more")}
        </Button>
      )}
      {isFromLearn ? (
        <Rows>
          <Row icon={ArrowLeft} label={t("learn-back")} href="#learn" />
        </Rows>
      ) : (
        <WayOn id={id} homework={hasResult ? assignment : undefined} />
      )}
    </Screen>
  );
}
