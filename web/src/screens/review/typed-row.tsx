// One row of an external game: a field for the guess, and each board's tiles, which change colour when tapped.

import type { ExternalRow, Mark } from "../../../generated/types.js";
import { BLANK_MARKS } from "../../storage/external-game.ts";
import { t } from "../../ui/messages.ts";

/** Each mark's symbol and name, in the order that taps go through them. */
const SYMBOLS = ["-", "Y", "G"];
const MARKS: Mark[] = ["absent", "present", "correct"];

interface WordInputProps {
  value: string;
  onChange: (value: string) => unknown;
  label?: string;
  onKeyDown?: (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => void;
}

export function WordInput({ value, onChange, label, onKeyDown }: WordInputProps) {
  return (
    <input
      type="text"
      class="word-input"
      value={value}
      maxLength={20}
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}

/** Enter moves to the next row. In an empty row or the last one, it asks the coach. */
function goToNextRow(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
  const input = event.currentTarget;
  const next = input.parentElement?.nextElementSibling?.querySelector<HTMLElement>(".typed-row > input");
  if (event.key !== "Enter" || !input.value.trim() || !next) return;
  event.preventDefault();
  next.focus();
}

interface TypedRowProps {
  row: ExternalRow;
  number: number;
  /** For each board, whether an earlier row solved it. */
  solved: boolean[];
  onChange: (row: ExternalRow) => unknown;
}

export function TypedRow({ row, number, solved, onChange }: TypedRowProps) {
  const letters = [...row.guess.trim().normalize().toUpperCase()];
  // Emptying the guess also clears its colours, which applied only to that word.
  const type = (guess: string) =>
    onChange({ guess, marks: guess.trim() ? row.marks : row.marks.map(() => BLANK_MARKS) });
  const tiles = (board: number) => (
    <TappedTiles
      letters={letters}
      marks={row.marks[board]}
      onChange={(marks) => onChange({ ...row, marks: row.marks.with(board, marks) })}
    />
  );
  const numbered = (isSolved: boolean, board: number) => {
    const name = t("game-board", { n: board + 1 });
    return (
      <div role="group" aria-label={name}>
        <span class="muted" aria-hidden="true">
          {name}
        </span>
        {isSolved ? <span class="tag good">{t("review-board-solved")}</span> : tiles(board)}
      </div>
    );
  };
  return (
    <div class={solved.length > 1 ? "typed-row has-boards" : "typed-row"}>
      <WordInput
        value={row.guess}
        label={t("external-guess", { n: number })}
        onChange={type}
        onKeyDown={goToNextRow}
      />
      {solved.length === 1 ? tiles(0) : letters.length > 0 && solved.map(numbered)}
    </div>
  );
}

interface TappedTilesProps {
  letters: string[];
  marks: string;
  onChange: (marks: string) => unknown;
}

function TappedTiles({ letters, marks, onChange }: TappedTilesProps) {
  const symbols = [...marks];
  const tile = (symbol: string, place: number) => {
    const [letter, index] = [letters.at(place), Math.max(SYMBOLS.indexOf(symbol), 0)];
    const turn = () => onChange(symbols.with(place, SYMBOLS[(index + 1) % SYMBOLS.length]).join(""));
    const label = letter ? `${letter} ${t(`mark-${MARKS[index]}`)}` : t("game-blank");
    return (
      <button
        type="button"
        class={letter && `is-${MARKS[index]}`}
        disabled={!letter}
        aria-label={label}
        onClick={turn}
      >
        {letter}
      </button>
    );
  };
  return <div class="tiles">{symbols.map(tile)}</div>;
}
