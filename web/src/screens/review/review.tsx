// The review of a finished game.

import { askForReview } from "../../engine/coach.ts";
import { settings } from "../../storage/settings.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { t } from "../../ui/messages.ts";
import { GridReviewView } from "./grid-review.tsx";
import { HangmanReviewView } from "./hangman-review.tsx";
import { problemOf } from "./problem.ts";

interface ReviewProps {
  record: string;
  lang: string;
  /** The words of one of "my lists", if the game is from it. */
  own?: string;
}

export function Review({ record, lang, own }: ReviewProps) {
  const reply = useAnswer(record + settings.value.everyWord, () => askForReview(record, own))?.value;
  if (!reply) return <p aria-live="polite">{t("hint-thinking")}</p>;
  const { result } = reply;
  if (!result) return <p role="alert">{problemOf(reply)}</p>;
  return "grid" in result ? (
    <GridReviewView review={result.grid} lang={lang} />
  ) : (
    <HangmanReviewView review={result.hangman} />
  );
}

export function ReviewDialog(props: ReviewProps) {
  return (
    <Dialog title={t("review-title")} isTall>
      <Review {...props} />
    </Dialog>
  );
}
