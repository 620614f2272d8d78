// What the secrets mean, once a game is over.

import type { Meaning } from "../../generated/types.js";
import { colon } from "../ui/messages.ts";
import { Picture } from "../ui/picture.tsx";

export function Meanings({ meanings, lang }: { meanings: Meaning[]; lang: string }) {
  if (meanings.length === 0) return null;
  // The list may scroll, now or once the phone is turned, so a keyboard must reach it.
  return (
    <div class="meanings" tabIndex={0}>
      {meanings.map(({ word, text, picture }) => (
        <p lang={lang}>
          {picture && <Picture code={picture} />}
          <b>
            <bdi>{word}</bdi>
          </b>
          {colon() + text}
        </p>
      ))}
    </div>
  );
}
