// Hangman or the grid, on the projector.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { BoardView, ContestView } from "../../../../generated/types.js";
import { Stage, type StageProps } from "../../../board/stage.tsx";
import { newsOf } from "./scores.tsx";

type GameProps = { view: ContestView; board: BoardView } & Pick<
  StageProps,
  "onKey" | "lead" | "actions" | "result"
>;

export function ContestGame({ view, board, ...parts }: GameProps) {
  const { round, clue, emoji, choices, contest, lang } = view;
  const row = useSignal(view.row);
  useLayoutEffect(() => void (row.value = view.row), [view]);
  // A long clue is shrunk, so that it takes no more room than a clue of two lines.
  const scale = Math.min(1, Math.sqrt(60 / clue.length));
  return (
    <Stage
      id={round}
      board={contest.earlyReaders ? { ...board, keyboard: inAlphabetOrder(board, lang) } : board}
      row={row}
      picture={choices.picture}
      status={{ text: newsOf(view), tone: "loud" }}
      clue={
        (emoji || clue) && (
          <>
            {emoji && <span class="emoji">{emoji}</span>}
            {clue && (
              <span dir="auto" style={{ "--scale": scale }}>
                {clue}
              </span>
            )}
          </>
        )
      }
      {...parts}
    />
  );
}

/**
 * Lays the keyboard out in alphabetical order. It has two rows, or three for a long alphabet or for a grid
 * game, whose keyboard is narrower.
 */
function inAlphabetOrder({ keyboard, grid, rightToLeft }: BoardView, lang: string) {
  const letters = [...keyboard.join("")].sort(new Intl.Collator(lang).compare);
  const size = Math.ceil(letters.length / (grid || letters.length > 30 ? 3 : 2));
  const rows = [];
  while (letters.length > 0) rows.push(letters.splice(0, size));
  return rows.map((row) => (rightToLeft ? row.reverse() : row).join(""));
}
