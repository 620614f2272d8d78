// The review of a game on a grid.

import type { GridReview, Turn } from "../../../generated/types.js";
import { Tiles } from "../../board/tiles.tsx";
import { cells } from "../../engine/module.ts";
import { locale, t, twoPlaces } from "../../ui/messages.ts";
import { GuessCard } from "./guess-card.tsx";
import { Details, Summary, Table } from "./pieces.tsx";

interface ReviewProps {
  review: GridReview;
  lang: string;
}

export function GridReviewView({ review, lang }: ReviewProps) {
  const { turns, scores, line, lineWins, familiar, grade } = review;
  const hasBoards = turns[0].boards.length > 1;
  return (
    <div class="review">
      <Summary
        scores={scores}
        coach={{ value: lineWins ? line.length : "–", label: t("figure-coach-guesses", { n: line.length }) }}
      >
        <p>{summaryOf(review)}</p>
      </Summary>
      <ol class="turns">
        {turns.map((turn) => (
          <GuessCard turn={turn} lang={lang} isEstimate={grade === "heuristic" && !turn.proved} />
        ))}
      </ol>
      <section class="card">
        <h3>{t("review-line")}</h3>
        <div class={hasBoards ? "coach-line has-boards" : "coach-line"}>
          {line[0].marks.map((_, board) => (
            <div>
              {hasBoards && <span class="muted">{t("game-board", { n: board + 1 })}</span>}
              {line.map(
                ({ guess, marks }) =>
                  marks[board] && <Tiles letters={cells(lang, guess)} marks={marks[board]} />,
              )}
            </div>
          ))}
        </div>
        {!lineWins && <p class="muted">{t("review-line-unwon")}</p>}
      </section>
      <ExactFigures review={review} lang={lang} />
      <p class="muted">
        {t(`review-is-${grade === "gamble" ? "found" : grade}`)}
        {familiar && ` ${t("review-familiar")}`}
      </p>
    </div>
  );
}

function summaryOf({ summary }: GridReview): string {
  const [skill, luck] = [t("summary-skill", { n: summary.skill }), t("summary-luck", { n: summary.luck })];
  if (summary.standing === null) return t("summary-lost", { skill, luck });
  return t("summary-won", { skill, luck, standing: t("summary-standing", { n: summary.standing }) });
}

function ExactFigures({ review: { turns, expected, cost, luck }, lang }: ReviewProps) {
  const shown = (figure: number | null, signDisplay: "auto" | "exceptZero") =>
    figure?.toLocaleString(locale.value, { minimumFractionDigits: 3, signDisplay }) ?? "–";
  const row = (turn: Turn) => [
    cells(lang, turn.guess).join(""),
    shown(turn.cost, "auto"),
    shown(turn.luck, "exceptZero"),
  ];
  const fortune = t(Number(luck) >= 0 ? "review-luck-good" : "review-luck-bad", {
    n: twoPlaces(Math.abs(Number(luck))),
  });
  return (
    <div class="card">
      <Details summary={t("review-exact")}>
        {expected !== null && cost !== null && luck !== null && (
          <p>
            {t("review-expected", { n: twoPlaces(expected) })} {t("review-cost", { n: twoPlaces(cost) })}{" "}
            {fortune}
          </p>
        )}
        <Table
          caption={t("review-in-guesses")}
          headings={[t("review-guess"), t("review-cost-heading"), t("review-saved-heading")]}
          rows={turns.map(row)}
        />
        <p class="muted">{t("review-method")}</p>
      </Details>
    </div>
  );
}
