// A sitting of practice: the question on the screen, and what is done with its answer.

import { signal } from "@preact/signals";
import { ArrowLeft } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { PracticeView, Question } from "../../../generated/types.js";
import { AnswerField } from "../../board/answer-field.tsx";
import { CorrectionCard } from "../../board/correction.tsx";
import { ClueText, ListenButton } from "../../board/exercise.tsx";
import { Options } from "../../board/options.tsx";
import { NextButton, QuestionPage } from "../../board/question-page.tsx";
import { dayOf } from "../../engine/days.ts";
import { type Practice, assign, formOf } from "../../engine/lesson.ts";
import { findList } from "../../engine/lists.ts";
import { beginSitting, keepAnswer } from "../../engine/progress.ts";
import { sittings } from "../../engine/stored-objects.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { DeadEnd } from "../../ui/dead-end.tsx";
import { t } from "../../ui/messages.ts";
import { titleOf } from "../../ui/names.ts";
import { addressParts, go } from "../../ui/navigation.ts";
import { Screen } from "../../ui/screen.tsx";
import { speak, voiceFor } from "../../ui/voice.ts";
import { PracticeCounts } from "./counts.tsx";
import { WayOn, WordTable } from "./ending.tsx";
import { ResultForm } from "./result-form.tsx";

/** Whether the learner has said that they cannot listen. */
const isMuted = signal(false);

interface SittingProps {
  id: string;
  view: PracticeView;
}

export function PracticeScreen() {
  const [id] = addressParts();
  const view = sittings.read(id, (practice) => practice.view(hasVoice(practice.view(false).lang)));
  if (!view) return <DeadEnd message={t("run-not-here")} />;
  const { question, turn, done, total, percent } = view;
  if (!question) return <PracticeEnd id={id} view={view} />;
  const head = (
    <>
      {findList(id) && (
        <IconButton icon={ArrowLeft} label={t("practice-leave")} onClick={() => go(`list/${id}`)} />
      )}
      <progress max={100} value={percent} aria-label={t("practice-progress", { n: done, total })} />
      <span class="count">
        {done}/{total}
      </span>
    </>
  );
  const task = t(question.cue === "shown" ? "practice-look" : `practice-${question.stage}`);
  return (
    <QuestionPage task={task} turn={`${turn} ${question.cue}`} head={head}>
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

function Cue({ view: { lang, turn, correction }, question }: { view: PracticeView; question: Question }) {
  const { cue, stage, word, clue } = question;
  useEffect(() => void (cue === "voice" && !correction && speak(word, lang)), [turn, cue]);
  // A word is not offered aloud when hearing it would give away the answer to a question on its meaning.
  const mayHear = hasVoice(lang) && (cue === "voice" || stage === "order" || correction);
  return (
    <div class="card cue" id="cue">
      {cue === "shown" && (
        <p class="word" lang={lang} dir="auto">
          {word}
        </p>
      )}
      {clue && <ClueText clue={clue} />}
      {cue === "hidden" && !clue && <p class="muted">{t("practice-just-seen")}</p>}
      {mayHear && (
        <div class="buttons">
          <ListenButton word={word} lang={lang} isMain={cue === "voice"} />
          {cue === "voice" && !correction && (
            <Button look="small" onClick={() => (isMuted.value = true)}>
              {t("practice-mute")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function Answering({ id, view, question }: SittingProps & { question: Question }) {
  const { correction, typed } = view;
  /** Changes the sitting, unless the stored one has moved past the question on the screen. */
  const act = (change: (practice: Practice) => unknown) =>
    sittings.change(id, (practice) => {
      const stored = practice.view(false);
      if (stored.turn === view.turn && !stored.correction === !correction) change(practice);
    });
  const answer = (text: string) =>
    act((practice) => {
      practice.typeText(text);
      const record = practice.answer(Date.now(), dayOf(new Date()));
      if (record) void keepAnswer(record);
    });
  if (correction || question.cue === "shown")
    return (
      <>
        {correction && <CorrectionCard correction={correction} answer={typed} />}
        <NextButton onClick={() => act((practice) => practice.advance())}>
          {t(correction ? "practice-next" : "practice-hide")}
        </NextButton>
      </>
    );
  const giveUp = (
    <Button look="small" onClick={() => answer("")}>
      {t("practice-give-up")}
    </Button>
  );
  const { stage, options, used } = question;
  if (stage === "choose")
    return (
      <>
        <Options options={options} onChoose={answer} />
        {giveUp}
      </>
    );
  return (
    <AnswerField
      typed={typed}
      onType={(text) => act((practice) => practice.typeText(text))}
      onAnswer={answer}
      keys={sittings.read(id, (practice) => practice.keyboard()) ?? []}
      tiles={stage === "order" ? options.map((tile, index) => [tile, used[index]]) : undefined}
    >
      {giveUp}
    </AnswerField>
  );
}

function PracticeEnd({ id, view }: SittingProps) {
  const { missed, total, hasResult } = view;
  const played = sittings.read(id, (practice) => practice.assignment());
  const assignment = (!hasResult && listAsItStands(id)) || played;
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
      <WayOn id={id} homework={hasResult ? assignment : undefined} />
    </Screen>
  );
}

/** The list to practise, with any words that were added since the sitting began. */
function listAsItStands(id: string) {
  const list = findList(id)?.list;
  if (!list) return undefined;
  const form = formOf(list, "here");
  return assign(list, "here", { ...form, choices: { ...form.choices, activity: "practice" } }).assignment;
}
