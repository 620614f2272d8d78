// A game of Hangman: the picture, the lives and the word.

import { Heart } from "lucide-preact";
import type { HangmanView, Picture, Status } from "../../generated/types.js";
import { t } from "../ui/messages.ts";
import { Balloons } from "./balloons.tsx";
import { Gallows } from "./gallows.tsx";
import { spellPhrase } from "./narration.ts";
import { useShake } from "./refusals.ts";

interface HangmanProps {
  hangman: HangmanView;
  status: Status;
  /** The secret's cells, once the game is over. */
  revealed?: string[];
  picture: Picture;
}

export function Hangman({ hangman, status, revealed, picture }: HangmanProps) {
  const { cells, lives, misses, stage } = hangman;
  return (
    <div class={`forca ${status}`}>
      {picture === "balloons" ? (
        <Balloons lives={lives} misses={misses} status={status} />
      ) : (
        <Gallows stage={stage} status={status} />
      )}
      <div class="lives" role="img" aria-label={t("hangman-lives", { n: lives - misses })}>
        {Array.from({ length: lives }, (_, index) => (
          <Heart class={index < lives - misses ? undefined : "spent"} />
        ))}
      </div>
      <Phrase cells={cells} revealed={revealed} />
    </div>
  );
}

/** The places of the cells, in groups that each end after a space or a hyphen, where a line may break. */
function wordsOf(cells: HangmanView["cells"]) {
  const words: number[][] = [[]];
  cells.forEach((cell, place) => {
    words.at(-1)?.push(place);
    if (cell === " " || cell === "-") words.push([]);
  });
  return words;
}

function Phrase({ cells, revealed }: { cells: HangmanView["cells"]; revealed?: string[] }) {
  const words = wordsOf(cells);
  const sizes = { "--longest": Math.max(...words.map((word) => word.length)), "--letters": cells.length };
  const kindOf = (cell: string | null) =>
    cell === null ? (revealed ? "revealed" : "") : /(?![ºª])[\p{L}\p{M}]/u.test(cell) ? "found" : "separator";
  return (
    <div ref={useShake()} class="phrase" role="img" aria-label={spellPhrase(revealed ?? cells)} style={sizes}>
      {words.map((word) => (
        <span>
          {word.map((place) => (
            <span class={`cell ${kindOf(cells[place])}`}>{cells[place] ?? revealed?.[place]}</span>
          ))}
        </span>
      ))}
    </div>
  );
}
