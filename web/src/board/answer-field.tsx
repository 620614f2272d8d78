// The field that a word is spelled in, with its keys or its tiles.

import { Delete } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/messages.ts";
import { inAlphabetOrder } from "./early-readers.ts";

/** The most keys in a row of accented letters. */
const ROW = 11;

interface AnswerFieldProps {
  typed: string;
  onType: (typed: string) => unknown;
  onAnswer: (typed: string) => unknown;
  /** The rows of keys, of which the first has the accented letters. With none, the device's keyboard is used. */
  keys: string[][];
  /** If this is given, the keys are in the alphabetical order of this language. */
  alphabet?: string;
  /** Tiles to put in order. If there are any, they take the place of the keys. */
  tiles: string[];
  /** What goes beside the button that checks the answer. */
  children?: ComponentChildren;
}

export function AnswerField({ typed, onType, onAnswer, keys, alphabet, tiles, children }: AnswerFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(typed.length, typed.length);
  }, []);
  const used = usedTiles(tiles, typed);

  /** Puts `text` at the caret, in place of the selection or else of what `behind` matches before the caret. */
  const replace = (text: string, behind = /$/) => {
    const input = field.current;
    if (!input) return;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const from = start < end ? start : input.value.slice(0, start).search(behind);
    input.setRangeText(text, from, end, "end");
    onType(input.value);
  };
  const put = (text: string) => replace(text);
  const erase = () => {
    const last = tiles[used.at(-1) ?? -1];
    if (last && typed.endsWith(last)) onType(typed.slice(0, -last.length));
    else replace("", /\P{M}?\p{M}*$/u);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (field.current?.value.trim()) onAnswer(field.current.value);
  };
  const eraser = (
    <button type="button" class="key wide" aria-label={t("game-backspace")} onClick={erase}>
      <Delete />
    </button>
  );
  return (
    <form class="form" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        dir="auto"
        // A phone's own keyboard is kept closed where possible, because it would suggest the spelling.
        inputMode={tiles.length > 0 || keys.length > 0 ? "none" : "text"}
        maxLength={120}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        aria-label={t("practice-answer")}
        aria-describedby="cue"
        value={typed}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
      {/* A tapped key must not take the focus, or the caret, from the field. */}
      <div onMouseDown={(event) => event.preventDefault()}>
        {tiles.length > 0 ? (
          <div class="letter-tiles" style={{ "--tiles": tiles.length + 1 }}>
            {tiles.map((tile, index) => (
              <Key text={tile} put={put} disabled={used.includes(index)} />
            ))}
            {eraser}
          </div>
        ) : (
          <Keys
            keys={alphabet ? [keys[0], ...inAlphabetOrder(keys.slice(1).flat(), alphabet, ROW - 2)] : keys}
            put={put}
            eraser={eraser}
          />
        )}
      </div>
      <div class="buttons">
        {children}
        <Button look="primary">{t("practice-check")}</Button>
      </div>
    </form>
  );
}

/** The indexes of the tiles that spell `typed`, in its order. Matching stops at the first text that fits no tile. */
function usedTiles(tiles: string[], typed: string): number[] {
  const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{M}]/gu, "");
  const longestFirst = [...tiles.map(letters).entries()].sort(([, a], [, b]) => b.length - a.length);
  const used: number[] = [];
  for (let rest = letters(typed); rest;) {
    const tile = longestFirst.find(([index, face]) => !used.includes(index) && rest.startsWith(face));
    if (!tile) break;
    used.push(tile[0]);
    rest = rest.slice(tile[1].length);
  }
  return used;
}

type Put = (text: string) => void;

function Key({ text, put, disabled }: { text: string; put: Put; disabled?: boolean }) {
  const label = text === " " ? t("hangman-space") : undefined;
  return (
    <button type="button" class="key" aria-label={label} disabled={disabled} onClick={() => put(text)}>
      {label ? "␣" : text}
    </button>
  );
}

function Keys({ keys, put, eraser }: { keys: string[][]; put: Put; eraser: ComponentChildren }) {
  const [accents = [], ...letters] = keys;
  const count = Math.ceil(accents.length / ROW);
  const size = Math.ceil(accents.length / count);
  const accentRows = Array.from({ length: count }, (_, row) => accents.slice(row * size, (row + 1) * size));
  const rows = [...accentRows, ...letters];
  const isLast = (index: number) => index === rows.length - 1;
  const across = Math.max(10, ...rows.map((row, index) => row.length + Number(isLast(index))));
  return (
    <div class="spelling-keys" role="group" aria-label={t("game-keyboard")} style={{ "--across": across }}>
      {rows.map((row, index) => (
        <div class={index < count ? "keys accents" : "keys"}>
          {row.map((letter) => (
            <Key text={letter} put={put} />
          ))}
          {isLast(index) && eraser}
        </div>
      ))}
    </div>
  );
}
