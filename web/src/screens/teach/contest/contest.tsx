// The screen of a contest, which a whole class plays together: the usual game or question, enlarged, with the
// teams and the teacher's controls.

import { useLayoutEffect } from "preact/hooks";
import type { ContestView } from "../../../../generated/types.js";
import { useEarlyType } from "../../../board/early-readers.ts";
import { Exercise } from "../../../board/exercise.tsx";
import { NextButton } from "../../../board/question-page.tsx";
import { contests } from "../../../engine/stored-objects.ts";
import { Button } from "../../../ui/button.tsx";
import { DeadEnd } from "../../../ui/dead-end.tsx";
import { setFullScreen } from "../../../ui/full-screen.ts";
import { useBodyClass } from "../../../ui/hooks.ts";
import { t } from "../../../ui/messages.ts";
import { titleOf } from "../../../ui/names.ts";
import { addressParts, ownDialog } from "../../../ui/navigation.ts";
import { Clock } from "./clock.tsx";
import { useControls } from "./controls.ts";
import { ContestGame } from "./game.tsx";
import { RiskDialog } from "./risk.tsx";
import { ContestEnd, Scoreboard, newsOf } from "./scores.tsx";
import { Toolbar, useTeachersKeys } from "./toolbar.tsx";

export function ContestScreen() {
  const [id] = addressParts();
  const view = contests.read(id, (contest) => contest.view());
  useLayoutEffect(() => () => setFullScreen(false), []);
  if (!view) return <DeadEnd message={t("run-not-here")} />;
  return <Playing id={id} view={view} />;
}

function Playing({ id, view }: { id: string; view: ContestView }) {
  const { status, board, exercise, contest, round, done } = view;
  const { actions, command, press, answer, isClockRunning } = useControls(id, view);
  useBodyClass("contest", Boolean(board?.grid) && "on-a-grid");
  useEarlyType(view.choices.earlyReaders);

  useTeachersKeys(view, actions);
  if (!status) return <ContestEnd id={id} view={view} undo={actions.undo} />;

  const isPlaying = status === "playing";
  const lead = (
    <>
      <Scoreboard view={view} marked={isPlaying ? [view.turn + 1] : []} />
      {isPlaying && contest.seconds > 0 && (
        <Clock
          key={`${round} ${done}`}
          seconds={contest.seconds}
          isRunning={isClockRunning}
          onToggle={actions.clock}
          onTimeUp={() => command("timeUp")}
        />
      )}
    </>
  );
  const toolbar = <Toolbar view={view} actions={actions} />;
  const nextLabel = t(view.number === view.total ? "run-finish" : "room-next");
  if (exercise)
    return (
      <main class="question contest-question">
        <h2 class="unseen">{titleOf(view)}</h2>
        <div class="contest-teams">{lead}</div>
        <Exercise
          view={exercise}
          lang={view.lang}
          turn={`${round} ${done}`}
          spokenTurn={round}
          isShared
          onAnswer={isPlaying ? answer : undefined}
        />
        <div class="contest-news">
          <p role="status">{newsOf(view)}</p>
          {!isPlaying && (
            <NextButton key={round} onClick={actions.next}>
              {nextLabel}
            </NextButton>
          )}
        </div>
        {toolbar}
      </main>
    );
  const next = (
    <Button look="primary" onClick={actions.next}>
      {nextLabel}
    </Button>
  );
  return (
    <>
      {board && (
        <ContestGame
          view={view}
          board={board}
          onKey={press}
          lead={lead}
          actions={toolbar}
          result={!isPlaying && next}
        />
      )}
      {ownDialog().which === "risk" && view.canRisk && (
        <RiskDialog view={view} risk={(risk) => command({ risk })} />
      )}
    </>
  );
}
