// A hidden word, as a line for each letter.

import { t } from "../ui/messages.ts";

/** @param blanks The word with `_` in place of each letter. */
export function Blanks({ blanks }: { blanks: string }) {
  const label = t("room-letters", { n: blanks.split("_").length - 1 });
  return (
    <div class="blanks-of-word" role="img" aria-label={label} style={{ "--letters": blanks.length }}>
      {blanks.split(" ").map((word) => (
        <span>{[...word].map((cell) => (cell === "_" ? <i /> : <span>{cell}</span>))}</span>
      ))}
    </div>
  );
}
