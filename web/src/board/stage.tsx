// The stage: a game's status line, playing field and keyboard. It draws views and passes keys on, whether the
// engine or a room's server judges the moves.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BoardView, Picture, TypedRow } from "../../generated/types.js";
import { useLasted } from "../ui/hooks.ts";
import { dismiss } from "../ui/notices.ts";
import { holdTaps } from "../ui/taps.ts";
import { Grid } from "./grid.tsx";
import { Hangman } from "./hangman.tsx";
import { Keyboard } from "./keyboard.tsx";
import type { Key, Press } from "./keys.ts";
import { lastMove } from "./narration.ts";
import { type Status, StatusLine } from "./status-line.tsx";
import { Typing, focusGame } from "./typing.tsx";

/** How long a result waits for the tiles to turn. */
const TURNING_MS = 1400;
/** A result ignores taps until it has been in sight this long, as an earlier tap was meant for a key. */
const ARRIVAL_MS = 700;
/** In a right-to-left language the arrow keys are swapped, so that the left arrow moves to the next tile. */
const MIRRORED: Partial<Record<Key["name"], Key["name"]>> = {
  ArrowLeft: "ArrowRight",
  ArrowRight: "ArrowLeft",
};

/** The game that is on the stage, for the help to explain. */
export const stagedBoard = signal<BoardView | undefined>(undefined);

export interface StageProps {
  /** Distinguishes this game from the one before it on the stage. */
  id: string | number;
  board?: BoardView;
  row: ReadonlySignal<TypedRow | undefined>;
  picture: Picture;
  onKey: Press;
  status: Status;
  /** Whether the board only stands in for a game that is loading. */
  isBusy?: boolean;
  /** What goes above the status line, before it and after it. */
  heading?: ComponentChildren;
  lead?: ComponentChildren;
  actions?: ComponentChildren;
  clue?: ComponentChildren;
  /** What takes the keyboard's place. A card also takes room from the field. */
  result?: ComponentChildren;
  hasCard?: boolean;
}

export function Stage(props: StageProps) {
  const { id, board, result, onKey } = props;
  const atFirst = useMemo(() => board, [id]);
  const hasMoved = Boolean(board && atFirst && board.moves > atFirst.moves);
  const hasJustEnded = atFirst?.status === "playing" && board?.status !== "playing";
  const tilesTurn =
    hasJustEnded &&
    hasMoved &&
    Boolean(board?.grid) &&
    !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const isTurning = !useLasted(tilesTurn, TURNING_MS) && tilesTurn;
  const isArriving = !useLasted(hasJustEnded && !isTurning, ARRIVAL_MS) && hasJustEnded;
  const showsResult = Boolean(result) && !isTurning;

  useLayoutEffect(() => {
    if (!props.isBusy) holdTaps();
    focusGame();
  }, [id]);
  useLayoutEffect(() => {
    // A key that had the focus has just gone inert.
    if (result && document.activeElement?.closest("#keyboard")) focusGame();
  }, [Boolean(result)]);
  useLayoutEffect(() => {
    // Enter then presses the result's main button, but never the Enter that ended the game.
    if (!showsResult || isArriving || document.activeElement?.id !== "typing") return;
    document.querySelector<HTMLElement>("#result .primary")?.focus();
  }, [showsResult && !isArriving]);
  useLayoutEffect(() => {
    stagedBoard.value = board;
    return () => void (stagedBoard.value = undefined);
  }, [board]);

  const press: Press = (key) => {
    if (board && board.status !== "playing") return;
    dismiss();
    onKey({ ...key, name: (board?.rightToLeft && MIRRORED[key.name]) || key.name });
  };
  const refocus = (event: MouseEvent) => event.detail > 0 && !result && focusGame();
  const states = {
    revealing: hasMoved && board?.grid,
    over: board && board.status !== "playing",
    "just-won": hasJustEnded && board?.status === "won",
    "four-boards": board?.grid?.boards.length === 4,
    "no-board": !board && result,
    "with-card": props.hasCard && showsResult,
  };
  const classes = Object.entries(states).flatMap(([name, isOn]) => (isOn ? name : []));
  return (
    <main id="game" class={classes.join(" ")} aria-busy={Boolean(props.isBusy)}>
      <Typing press={press} isInPlay={!result} />
      {props.heading}
      <StatusLine status={props.status} lead={props.lead} actions={props.actions} />
      <Clue>{props.clue}</Clue>
      <div id="field" dir={board?.rightToLeft ? "rtl" : "ltr"} onClick={refocus}>
        {board && (
          <Field key={id} {...props} board={board} movesAtFirst={atFirst?.moves ?? 0} onKey={press} />
        )}
      </div>
      <div id="dock" onClick={refocus}>
        {board && <Keyboard key={id} board={board} press={press} isInert={Boolean(result)} />}
        <section id="result" class={isArriving ? "arriving" : undefined} hidden={!showsResult}>
          {result}
        </section>
      </div>
      <p id="spoken" class="unseen" aria-live="polite">
        {board && hasMoved && lastMove(board)}
      </p>
    </main>
  );
}

function Field({
  board,
  row,
  picture,
  movesAtFirst,
  onKey,
}: StageProps & { board: BoardView; movesAtFirst: number }) {
  const { grid, hangman, moves, status, secrets } = board;
  if (hangman)
    return <Hangman hangman={hangman} status={status} revealed={secrets.at(0)?.cells} picture={picture} />;
  return (
    grid && (
      <Grid
        grid={grid}
        moves={moves}
        movesAtFirst={movesAtFirst}
        isPlaying={status === "playing"}
        row={row}
        press={onKey}
      />
    )
  );
}

function Clue({ children }: { children: ComponentChildren }) {
  // A long clue scrolls, so a keyboard must reach it.
  return (
    <p id="clue" aria-live="polite" tabIndex={children ? 0 : undefined}>
      {children}
    </p>
  );
}
