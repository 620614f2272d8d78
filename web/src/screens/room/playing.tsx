// A room for one player: waiting, a round as a game or a question, and their result at the end.

import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardView, ExerciseView, RoomView, Standing } from "../../../generated/types.js";
import { withAids } from "../../board/aids.tsx";
import { useEarlyType, withAbcKeys } from "../../board/early-readers.ts";
import { Exercise, taskOf } from "../../board/exercise.tsx";
import { Meanings } from "../../board/meanings.tsx";
import { endingOf } from "../../board/narration.ts";
import { NextButton, QuestionPage } from "../../board/question-page.tsx";
import { Stage } from "../../board/stage.tsx";
import type { Connection } from "../../engine/rooms/connection.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useBodyClass } from "../../ui/hooks.ts";
import { t } from "../../ui/messages.ts";
import { closeDialog, openOwnDialog, ownDialog, useKept } from "../../ui/navigation.ts";
import { Moves } from "./moves.ts";
import { troubleText } from "./problems.ts";
import { Timer, exerciseOf, headlineOf } from "./round.tsx";
import { Standings } from "./standings.tsx";
import { OwnResult, Waiting } from "./waiting.tsx";

export interface PupilProps {
  connection: Connection;
  view: RoomView;
  me: Standing;
}

interface RoundProps extends PupilProps {
  moves: Moves;
  /** What is wrong with the connection, if anything is. */
  trouble: string;
  seeResult: () => unknown;
}

export function Playing(props: PupilProps) {
  const { connection, view, me } = props;
  const { game, round, phase, mode } = view;
  const [moves] = useState(() => new Moves(connection));
  const [wantsResult, setWantsResult] = useKept("result", () => false);
  const isStalled = moves.isStalled.value;
  useBodyClass(isStalled && "stalled");
  useEarlyType(view.earlyReaders);
  // A dialog must not cover a round that has begun.
  useLayoutEffect(
    () => void (me.status === "playing" && ownDialog().which !== "change-player" && closeDialog()),
    [round],
  );
  const trouble = troubleText(connection.trouble.value) || (isStalled ? t("room-sending") : "");
  const exercise = exerciseOf(view);
  const isInRound = round !== null && (me.round === round || mode === "cards");
  if (phase === "finished" && (wantsResult || !isInRound)) return <OwnResult {...props} trouble={trouble} />;
  if (!isInRound) return <Waiting {...props} trouble={trouble} begin={moves.begin} />;
  const shared = { ...props, moves, trouble, seeResult: () => setWantsResult(true) };
  return (
    <>
      {game && <GameRound {...shared} game={game} />}
      {exercise && <QuestionRound {...shared} exercise={exercise} />}
      {ownDialog().which === "standings" && (
        <Dialog title={t("room-standings")}>
          <Standings players={view.players} me={me.id} />
        </Dialog>
      )}
    </>
  );
}

function GameRound(props: RoundProps & { game: BoardView }) {
  const { connection, view, me, moves, trouble, game } = props;
  const { round, answer, clue, lang } = view;
  const isPlaying = game.status === "playing";
  useLayoutEffect(() => moves.follow(), [view]);
  const caption = isPlaying && !trouble;
  const meanings = answer?.meaning ? [{ word: answer.word, text: answer.meaning, picture: null }] : [];
  return (
    <Stage
      id={round ?? 0}
      board={view.earlyReaders ? withAbcKeys(game, lang) : game}
      row={moves.row}
      picture={view.picture}
      onKey={moves.press}
      status={
        caption
          ? { text: headlineOf(view), tone: "quiet" }
          : { text: trouble || outcomeOf(view, me), tone: "loud" }
      }
      clue={isPlaying && withAids(clue && t("game-clue-is", { clue }), view.aids, lang, spokenTurnOf(view))}
      lead={<NameButton me={me} />}
      actions={isPlaying && view.deadline && <Timer connection={connection} />}
      result={
        !isPlaying && (
          <>
            <Meanings meanings={meanings} lang={lang} />
            <AfterRound {...props} />
          </>
        )
      }
    />
  );
}

function QuestionRound(props: RoundProps & { exercise: ExerciseView }) {
  const { connection, view, me, moves, trouble, exercise } = props;
  const { round, rounds, mode, name } = view;
  const isPlaying = me.status === "playing";
  const turn = `${connection.seat.code} ${me.id} ${round}`;
  const head = (
    <>
      <NameButton me={me} />
      <span class="muted">{t("room-round", { number: (round ?? 0) + 1, rounds })}</span>
      {isPlaying && <Timer connection={connection} />}
    </>
  );
  const task = taskOf(exercise);
  return (
    <QuestionPage
      task={trouble || (mode === "cards" ? name || t("mode-cards") : isPlaying ? task : outcomeOf(view, me))}
      turn={turn}
      head={head}
    >
      <Exercise
        view={exercise}
        lang={view.lang}
        turn={turn}
        spokenTurn={spokenTurnOf(view)}
        onAnswer={isPlaying ? moves.answer : undefined}
      >
        {!isPlaying && <AfterRound key={round} {...props} />}
      </Exercise>
    </QuestionPage>
  );
}

/** In a live room only the projector says each word by itself, or thirty phones would say it at once. */
function spokenTurnOf({ live, round }: RoomView) {
  return live ? undefined : String(round);
}

/** What happened in the round. */
function outcomeOf({ answer, cutShort, timeUp, game, choice }: RoomView, { status }: Standing) {
  if (choice && !answer) return t("room-answer-sent");
  if (status === "won") return game ? endingOf(game) : t("game-won");
  const cause = t(timeUp ? "room-cut-short" : cutShort ? "room-was-ended" : "room-not-found");
  // Only a grid needs the word spelled out here, since everything else shows it already.
  return answer && game?.grid ? `${cause} ${t("class-word-was", { words: answer.word })}` : cause;
}

/** The player's points and rank, and what comes next. */
function AfterRound({ view, me, moves, seeResult }: RoundProps) {
  const { answer, phase, live, round, rounds, mode } = view;
  if (!answer)
    return <p>{t(me.status === "won" && view.game ? "room-wait-the-rest" : "room-wait-others")}</p>;
  const isOver = phase === "finished";
  const hasPoints = mode !== "cards";
  // Homework is no race, so it shows no classmate's points.
  const standing =
    live && me.points > 0
      ? t("room-my-place", { name: me.name, n: me.points, rank: me.rank })
      : t("game-labelled", { label: me.name, text: t("class-points", { n: me.points }) });
  const coming = t(live ? "room-teacher-starts" : "room-comes-next", { number: (round ?? 0) + 2, rounds });
  return (
    <>
      {hasPoints && <p>{standing}</p>}
      <p class="muted">{isOver ? t("room-finished") : coming}</p>
      <div class="buttons">
        {!live && !isOver && <NextButton onClick={moves.begin}>{t("room-next")}</NextButton>}
        {hasPoints && isOver && <NextButton onClick={seeResult}>{t("run-see-result")}</NextButton>}
        {hasPoints && live && !isOver && (
          <Button onClick={() => openOwnDialog("standings")}>{t("room-standings")}</Button>
        )}
      </div>
    </>
  );
}

function NameButton({ me }: { me: Standing }) {
  return (
    <button
      type="button"
      class="count me"
      title={t("room-leave")}
      onClick={() => openOwnDialog("change-player")}
    >
      {me.name}
    </button>
  );
}
