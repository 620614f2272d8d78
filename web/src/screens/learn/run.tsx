// One person's way through a list. The lesson module says which word is next.

import { RotateCcw } from "lucide-preact";
import type { ExerciseView, RunView } from "../../../generated/types.js";
import { useEarlyType } from "../../board/early-readers.ts";
import { Exercise, taskOf } from "../../board/exercise.tsx";
import { NextButton, QuestionPage } from "../../board/question-page.tsx";
import type { Run } from "../../engine/lesson.ts";
import { runs } from "../../engine/stored-objects.ts";
import { Button } from "../../ui/button.tsx";
import { DeadEnd } from "../../ui/dead-end.tsx";
import { t } from "../../ui/messages.ts";
import { titleOf } from "../../ui/names.ts";
import { addressParts } from "../../ui/navigation.ts";
import { Screen } from "../../ui/screen.tsx";
import { WayOn, WordTable } from "./ending.tsx";
import { ResultForm } from "./result-form.tsx";
import { RunCount, RunGame } from "./run-game.tsx";

interface RunProps {
  id: string;
  view: RunView;
}

export function RunScreen() {
  const [id] = addressParts();
  const view = runs.read(id, (run) => run.view());
  useEarlyType(view?.choices.earlyReaders);
  if (!view) return <DeadEnd message={t("run-not-here")} />;
  if (view.isOver) return <RunEnd id={id} view={view} />;
  if (view.exercise) return <RunExercise id={id} view={view} exercise={view.exercise} />;
  return (
    <RunGame key={view.turn} id={id} view={view} advance={() => act(id, view, (run) => run.advance())} />
  );
}

/** Changes the run, unless another tab has moved it past the word on the screen. */
function act<Answer>(id: string, { turn }: RunView, change: (run: Run) => Answer) {
  return runs.change(id, (run) => (run.view().turn === turn ? change(run) : undefined));
}

function RunExercise({ id, view, exercise }: RunProps & { exercise: ExerciseView }) {
  const { number, total, turn } = view;
  const isOver = Boolean(exercise.correction);
  const head = (
    <>
      <progress max={total} value={number - 1} aria-hidden="true" />
      <RunCount view={view} />
    </>
  );
  return (
    <QuestionPage
      task={exercise.activity === "cards" ? titleOf(view) : taskOf(exercise)}
      turn={turn}
      head={head}
    >
      <Exercise
        view={exercise}
        lang={view.lang}
        turn={turn}
        spokenTurn={turn}
        onAnswer={isOver ? undefined : (text) => act(id, view, (run) => run.answer(text))}
        onGiveUp={() => act(id, view, (run) => run.giveUp())}
      >
        {isOver && (
          <NextButton key={turn} onClick={() => act(id, view, (run) => run.advance())}>
            {t(number === total ? "run-finish" : "room-next")}
          </NextButton>
        )}
      </Exercise>
    </QuestionPage>
  );
}

function RunEnd({ id, view }: RunProps) {
  const { missed, total, hasResult, choices } = view;
  const assignment = runs.read(id, (run) => run.assignment());
  const score = t(missed.length ? "run-found" : "run-found-all", { n: total - missed.length, total });
  return (
    <Screen title={titleOf(view)}>
      {choices.activity === "cards" ? (
        <WordTable caption={t("run-cards-seen")} entries={assignment?.entries ?? []} />
      ) : (
        <p class="score">{score}</p>
      )}
      {hasResult && (
        <ResultForm
          view={view}
          sign={(name) => runs.change(id, (run) => run.sign(name))}
          linkTo={(site) => runs.read(id, (run) => run.resultLink(site))}
        />
      )}
      <WordTable caption={t("report-to-review")} entries={missed} />
      {missed.length > 0 && (
        <Button
          look={hasResult ? undefined : "primary"}
          icon={RotateCcw}
          onClick={() => runs.change(id, (run) => run.playMissed())}
        >
          {t("run-play-missed", { n: missed.length })}
        </Button>
      )}
      <WayOn id={id} homework={hasResult ? assignment : undefined} />
    </Screen>
  );
}
