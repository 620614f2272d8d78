// A word as small tiles, outside the live game.

import type { Mark } from "../../generated/types.js";
import { t } from "../ui/messages.ts";

/** A letter with no mark gets a plain tile. */
export function Tiles({ letters, marks }: { letters: string[]; marks: (Mark | undefined)[] }) {
  const spoken = letters.map((letter, place) => {
    const mark = marks[place];
    return mark ? `${letter} ${t(`mark-${mark}`)}` : letter;
  });
  return (
    <div class="tiles" role="img" dir="auto" aria-label={spoken.join(", ")}>
      {letters.map((letter, place) => (
        <span class={marks[place] && `is-${marks[place]}`}>{letter}</span>
      ))}
    </div>
  );
}
