// The words to choose among. The digits choose too.

import { Check, X } from "lucide-preact";
import { longestWord } from "../ui/fitting.ts";
import { useWindowEvent } from "../ui/hooks.ts";
import { once } from "../ui/taps.ts";

interface OptionsProps {
  options: string[];
  /** Absent once nothing can be chosen. */
  onChoose?: (option: string) => unknown;
  /** The option that was chosen. It is not marked until the right one is shown, or a neighbour could copy it. */
  chosen?: string;
  /** The right option, once it is shown. */
  right?: string;
}

export function Options({ options, onChoose, chosen, right }: OptionsProps) {
  useWindowEvent("keydown", ({ key, ctrlKey, metaKey, altKey, repeat }) => {
    const option = /^\d$/.test(key) && options[Number(key) - 1];
    const isPlain = !(ctrlKey || metaKey || altKey || repeat || document.querySelector("dialog[open]"));
    if (option && isPlain) onChoose?.(option);
  });
  const verdictOn = (option: string) =>
    option === right ? "right" : option !== chosen ? "" : right === undefined ? "chosen" : "wrong";
  return (
    <div class="choices" style={{ "--longest": longestWord(options) }}>
      {options.map((option, index) => (
        <button
          type="button"
          class={`button ${verdictOn(option)}`}
          aria-keyshortcuts={String(index + 1)}
          disabled={!onChoose}
          onClick={once(() => onChoose?.(option))}
        >
          <kbd aria-hidden="true">{index + 1}</kbd>
          <bdi>{option}</bdi>
          {verdictOn(option) === "right" && <Check />}
          {verdictOn(option) === "wrong" && <X />}
        </button>
      ))}
    </div>
  );
}
