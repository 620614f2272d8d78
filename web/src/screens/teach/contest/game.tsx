// Hangman or the grid, on the projector.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { BoardView, ContestView } from "../../../../generated/types.js";
import { withAids } from "../../../board/aids.tsx";
import { withAbcKeys } from "../../../board/early-readers.ts";
import { Stage, type StageProps } from "../../../board/stage.tsx";
import { newsOf } from "./scores.tsx";

type GameProps = { view: ContestView; board: BoardView } & Pick<
  StageProps,
  "onKey" | "lead" | "actions" | "result"
>;

export function ContestGame({ view, board, ...parts }: GameProps) {
  const { round, clue, aids, choices, lang } = view;
  const row = useSignal(view.row);
  useLayoutEffect(() => void (row.value = view.row), [view]);
  // A long clue is shrunk, so that it takes no more room than a clue of two lines.
  const scale = Math.min(1, Math.sqrt(60 / clue.length));
  const text = clue && (
    <span dir="auto" style={{ "--scale": scale }}>
      {clue}
    </span>
  );
  return (
    <Stage
      id={round}
      board={choices.earlyReaders ? withAbcKeys(board, lang, board.grid ? 9 : 15) : board}
      row={row}
      picture={choices.picture}
      status={{ text: newsOf(view), tone: "loud" }}
      clue={withAids(text, aids, lang, round)}
      {...parts}
    />
  );
}
