// One row of an external game: a field for the guess, and tiles that change colour when tapped.

import type { ExternalRow, Mark } from "../../../generated/types.js";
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

export function TypedRow({
  row,
  number,
  onChange,
}: {
  row: ExternalRow;
  number: number;
  onChange: (row: ExternalRow) => unknown;
}) {
  const letters = [...row.guess.trim().normalize().toUpperCase()];
  const symbols = [...row.marks];
  // Emptying the guess also clears its colours, which applied only to that word.
  const type = (guess: string) =>
    onChange({ guess, marks: guess.trim() ? row.marks : SYMBOLS[0].repeat(symbols.length) });
  const tile = (symbol: string, place: number) => {
    const [letter, index] = [letters.at(place), Math.max(SYMBOLS.indexOf(symbol), 0)];
    const turn = () =>
      onChange({ ...row, marks: symbols.with(place, SYMBOLS[(index + 1) % SYMBOLS.length]).join("") });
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
  return (
    <div class="typed-row">
      <WordInput
        value={row.guess}
        label={t("external-guess", { n: number })}
        onChange={type}
        onKeyDown={goToNextRow}
      />
      <div class="tiles">{symbols.map(tile)}</div>
    </div>
  );
}
