// The review of a game on a grid.

import type { GridReview, Groups, Split, Turn } from "../../../generated/types.js";
import { Tiles } from "../../board/tiles.tsx";
import { cells } from "../../engine/module.ts";
import { locale, t, twoPlaces } from "../../ui/messages.ts";
import { Details, Summary, Table, TurnCard, WordList } from "./pieces.tsx";

/** A chart has room for at least this many groups, so that a few groups do not look like many. */
const FEWEST_SLOTS = 16;
/** A list of words this short is shown without a tap. */
const FEW_WORDS = 6;

interface ReviewProps {
  review: GridReview;
  lang: string;
}

export function GridReviewView({ review, lang }: ReviewProps) {
  const { turns, scores, line, familiar, grade } = review;
  const standing = standingOf(review);
  return (
    <div class="review">
      <Summary
        scores={scores}
        coach={{ value: line.length, label: t("figure-coach-guesses", { n: line.length }) }}
      >
        {standing && <p class="centred">{t(`summary-${standing}`)}</p>}
      </Summary>
      <ol class="turns">
        {turns.map((turn) => (
          <GuessCard turn={turn} hasBoards={turns[0].splits.length > 1} lang={lang} />
        ))}
      </ol>
      <section class="card">
        <h3>{t("review-line")}</h3>
        <div class="coach-line">
          {line[0].marks.map((_, board) => (
            <div>
              {line.map(
                ({ guess, marks }) =>
                  marks[board] && <Tiles letters={cells(lang, guess)} marks={marks[board]} />,
              )}
            </div>
          ))}
        </div>
      </section>
      <ExactFigures review={review} lang={lang} />
      <p class="muted">
        {t(`review-is-${grade === "gamble" ? "found" : grade}`)}
        {familiar && ` ${t("review-familiar")}`}
      </p>
    </div>
  );
}

/** Whether a guess solved the last board that was left. */
const isWinning = ({ splits }: Turn) => splits.every(isSolved);

/** How the player did against the coach, if the coach would have won. */
function standingOf({ turns, line }: GridReview) {
  const hasCoachWon = line
    .at(-1)
    ?.marks.every((marks) => !marks || marks.every((mark) => mark === "correct"));
  if (!hasCoachWon) return undefined;
  if (!turns.some(isWinning) || turns.length > line.length) return "behind";
  return turns.length < line.length ? "ahead" : "level";
}

function GuessCard({ turn, hasBoards, lang }: { turn: Turn; hasBoards: boolean; lang: string }) {
  const { scores, splits, boards, slight, notable, luck, ignored } = turn;
  const isLuckyWin = isWinning(turn) && turn.verdict !== "best" && !slight;
  const verdict = isLuckyWin ? "solved" : slight ? "slight" : turn.verdict;
  const guess = cells(lang, turn.guess);
  const best = cells(lang, turn.best).join("");
  const boardName = (split: Split) => t("game-board", { n: split.board });
  const details = splits.map((split, index) => (
    <>
      {hasBoards && <b>{boardName(split)}</b>}
      <SplitDetails split={split} counts={boards[index]} guess={guess.join("")} best={best} />
    </>
  ));
  return (
    <TurnCard
      move={<Tiles letters={guess} marks={hasBoards ? [] : splits[0].marks} />}
      verdict={verdict}
      scores={scores}
      details={details}
    >
      <p>
        {t(`review-${verdict}`, { best })}
        {notable && ` ${t(Number(luck) > 0 ? "review-lucky" : "review-unlucky")}`}
      </p>
      {ignored && <p class="problem">{t(`ignored-${ignored.kind}`, ignored)}</p>}
      {splits.map((split, index) => (
        <div class={hasBoards ? "turn-board" : undefined}>
          {hasBoards && <b class="muted">{boardName(split)}</b>}
          {hasBoards && <Tiles letters={guess} marks={split.marks} />}
          <WordsLeft split={split} counts={boards[index]} />
        </div>
      ))}
    </TurnCard>
  );
}

interface SplitProps {
  split: Split;
  /** How many words were possible on the board before the guess, and after it. */
  counts: [number, number];
}

const isSolved = ({ marks }: Split) => marks.every((mark) => mark === "correct");

function WordsLeft({ split, counts: [before, n] }: SplitProps) {
  if (isSolved(split)) return null;
  const label = t(n === before ? "review-none-gone" : "review-left", { before, n });
  return n <= FEW_WORDS ? (
    <WordList label={label} words={split.words} count={n} />
  ) : (
    <p class="muted">{label}.</p>
  );
}

function SplitDetails({
  split,
  counts: [before, after],
  guess,
  best,
}: SplitProps & { guess: string; best: string }) {
  const both = split.bestGroups ? [split.groups, split.bestGroups] : [split.groups];
  const slots = Math.max(FEWEST_SLOTS, ...both.map(({ sizes }) => sizes.length));
  const tallest = Math.max(3, ...both.map(({ sizes }) => sizes[0]));
  return (
    <>
      {before > 1 &&
        both.map((groups, index) => (
          <GroupsChart word={index ? best : guess} groups={groups} slots={slots} tallest={tallest} />
        ))}
      {after > FEW_WORDS && <WordList words={split.words} count={after} />}
    </>
  );
}

function GroupsChart({
  word,
  groups: { sizes, secret, possible },
  slots,
  tallest,
}: {
  word: string;
  groups: Groups;
  slots: number;
  tallest: number;
}) {
  const bar = (size: number, index: number) => {
    const height = Math.max(size / tallest, 0.05);
    return (
      <rect
        class={index === secret ? "secret" : undefined}
        x={index}
        y={1 - height}
        width={0.8}
        height={height}
      />
    );
  };
  return (
    <div class="groups">
      <p>
        <b>{word}</b> {t("review-groups", { n: sizes.length, largest: sizes[0] })}
        {possible && `; ${t("review-possible")}`}
      </p>
      <svg viewBox={`0 0 ${slots} 1`} preserveAspectRatio="none" aria-hidden="true">
        {sizes.map(bar)}
      </svg>
    </div>
  );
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
        {expected !== null && (
          <p>
            {t("review-expected", { n: twoPlaces(expected) })}{" "}
            {t("review-cost", { n: twoPlaces(Number(cost)) })} {fortune}
          </p>
        )}
        <Table
          caption={t("review-in-guesses")}
          headings={[t("review-guess"), t("review-cost-heading"), t("review-luck")]}
          rows={turns.map(row)}
        />
        <p class="muted">{t("review-method")}</p>
        <p class="muted">{t("review-groups-note")}</p>
      </Details>
    </div>
  );
}
