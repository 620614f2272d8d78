// The review of a game of Hangman.

import type { HangmanReview, LetterTurn } from "../../../generated/types.js";
import { Tiles } from "../../board/tiles.tsx";
import { t } from "../../ui/messages.ts";
import { Details, Summary, Table, TurnCard, WordList } from "./pieces.tsx";

const markOf = (isHit: boolean) => (isHit ? "correct" : "absent");

export function HangmanReviewView({
  review: { word, turns, scores, fatal, line, proved },
}: {
  review: HangmanReview;
}) {
  const lost = fatal === null ? undefined : turns[fatal];
  const missed = line.filter(([, isHit]) => !isHit).length;
  const row = ({ letter, contains, before, odds, oddsAfter }: LetterTurn) => [
    letter,
    `${contains} / ${before}`,
    `${odds}%\u00a0→\u00a0${oddsAfter}%`,
  ];
  return (
    <div class="review">
      <Summary scores={scores} coach={{ value: missed, label: t("figure-coach-misses", { n: missed }) }}>
        <h3 class="centred">{word}</h3>
        {lost && (
          <p class="problem">
            {t("letter-fatal", { letter: lost.letter, odds: lost.odds, after: lost.oddsAfter })}
          </p>
        )}
      </Summary>
      <ol class="turns">
        {turns.map((turn) => (
          <LetterCard turn={turn} />
        ))}
      </ol>
      <section class="card letters">
        <h3>{t("review-line")}</h3>
        <Tiles letters={line.map(([letter]) => letter)} marks={line.map(([, isHit]) => markOf(isHit))} />
      </section>
      <div class="card">
        <Details summary={t("review-exact")}>
          <Table
            caption={t("letter-figures")}
            headings={[t("letter-letter"), t("letter-held"), t("letter-chance")]}
            rows={turns.map(row)}
          />
          <p class="muted">{t("letter-method")}</p>
        </Details>
      </div>
      <p class="muted">{t(proved ? "review-is-proved" : "letter-unproved")}</p>
    </div>
  );
}

function LetterCard({ turn }: { turn: LetterTurn }) {
  const { letter, hit, board, before, words, scores, verdict } = turn;
  const move = (
    <div class="letter-move">
      <Tiles letters={[letter]} marks={[markOf(hit)]} />
      <bdi>{board}</bdi>
    </div>
  );
  const details = (
    <>
      <p class="muted">{t("letter-odds", turn)}</p>
      <WordList label={t("letter-words", { n: before })} words={words} count={before} />
    </>
  );
  return (
    <TurnCard move={move} verdict={verdict} scores={scores} details={details}>
      <p>
        {verdict === "best" && turn.contains === before ? t("letter-only") : t(`letter-${verdict}`, turn)}
      </p>
    </TurnCard>
  );
}
