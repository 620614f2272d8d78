// The on-screen keyboard.

import { CornerDownLeft, Delete } from "lucide-preact";
import type { BoardView, Mark } from "../../generated/types.js";
import { t } from "../ui/messages.ts";
import type { Press } from "./keys.ts";

const BEST_FIRST: Mark[] = ["correct", "present", "absent"];

/** A letter's mark on each board. A board that is solved while play goes on gives none. */
function marksOf(letter: string, { grid, hangman, status }: BoardView): (Mark | undefined)[] {
  if (grid)
    return grid.boards.map(({ solved, keys }) => (solved && status === "playing" ? undefined : keys[letter]));
  const [, isHit] = hangman?.tried.find(([tried]) => tried === letter) ?? [];
  return [isHit === undefined ? undefined : isHit ? "correct" : "absent"];
}

export function Keyboard({ board, press, isInert }: { board: BoardView; press: Press; isInert: boolean }) {
  const lines = board.keyboard.map((line) => [...line]);
  const hasCommands = (index: number) => Boolean(board.grid) && index === lines.length - 1;
  const across = Math.max(10, ...lines.map((line, index) => line.length + (hasCommands(index) ? 2 : 0)));
  return (
    <div
      id="keyboard"
      role="group"
      aria-label={t("game-keyboard")}
      inert={isInert}
      style={{ "--across": across }}
      // A clicked key must not keep the focus, or the next physical Enter would press it again.
      onMouseDown={(event) => event.preventDefault()}
    >
      {lines.map((line, index) => (
        <div class="keys">
          {hasCommands(index) && <CommandKey name="Enter" press={press} />}
          {line.map((letter) => (
            <LetterKey letter={letter} marks={marksOf(letter, board)} press={press} />
          ))}
          {hasCommands(index) && <CommandKey name="Backspace" press={press} />}
        </div>
      ))}
    </div>
  );
}

function CommandKey({ name, press }: { name: "Enter" | "Backspace"; press: Press }) {
  const label = t(name === "Enter" ? "game-enter" : "game-backspace");
  return (
    <button type="button" class="key wide" data-key={name} aria-label={label} onClick={() => press({ name })}>
      {name === "Enter" ? <CornerDownLeft /> : <Delete />}
    </button>
  );
}

function LetterKey({ letter, marks, press }: { letter: string; marks: (Mark | undefined)[]; press: Press }) {
  const best = BEST_FIRST.find((mark) => marks.includes(mark));
  const isSplit = marks.length > 1 && best;
  const spoken = marks.flatMap((mark, index) =>
    mark ? `${isSplit ? `${t("game-board", { n: index + 1 })} ` : ""}${t(`mark-${mark}`)}` : [],
  );
  return (
    <button
      type="button"
      class={isSplit ? "key split" : "key"}
      data-key={letter}
      data-mark={best}
      aria-label={best && [letter, ...spoken].join(", ")}
      onClick={() => press({ name: "Text", value: letter })}
    >
      {letter}
      {isSplit && (
        <span class="parts">
          {/* The part for a board that is out of play is grey. */}
          {marks.map((mark) => (
            <span data-part={mark ?? "absent"} />
          ))}
        </span>
      )}
    </button>
  );
}
