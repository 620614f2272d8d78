// The correction of an answer.

import type { ComparedLetter, Correction } from "../../generated/types.js";
import { longestWord } from "../ui/fitting.ts";
import { t } from "../ui/messages.ts";
import { Article } from "./word-card.tsx";

export function CorrectionCard({ correction, answer }: { correction: Correction; answer: string }) {
  const { spelled, word, article, letters } = correction;
  const isNear = letters.length > 0;
  // The letters of a comparison are not grouped in words, so all of them must fit on one line.
  const longest = isNear ? letters.length : longestWord([article + word]);
  return (
    <div class={`card correction ${spelled}`} id="correction" role="alert" style={{ "--longest": longest }}>
      {spelled === "wrong" && answer.trim() && (
        <p class="muted">
          <s dir="auto">{answer}</s>
        </p>
      )}
      <p class="verdict">{t(`practice-${spelled}`)}</p>
      {isNear && <Comparison letters={letters} />}
      <p class={isNear ? "unseen" : "word"} dir="auto">
        <Article article={article} />
        {word}
      </p>
    </div>
  );
}

/** The word letter by letter. A wrong letter is struck out, above the right one. */
function Comparison({ letters }: { letters: ComparedLetter[] }) {
  const faults = letters.filter(({ isRight }) => !isRight);
  return (
    <>
      <div class="compared" dir="auto" aria-hidden="true">
        {letters.map(({ typed, wanted, isRight }) => (
          <span class={isRight ? undefined : "fault"}>
            <s>{isRight ? "" : typed}</s>
            <b>{wanted}</b>
          </span>
        ))}
      </div>
      <p>{faults.map(describe).join("; ")}</p>
    </>
  );
}

function describe({ typed, wanted }: ComparedLetter) {
  const named = (letter: string) => (letter === " " ? t("hangman-space") : `“${letter}”`);
  const key = typed && wanted ? "practice-changed" : typed ? "practice-extra" : "practice-missing";
  return t(key, { typed: named(typed), wanted: named(wanted) });
}
