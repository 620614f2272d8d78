// One guess of a review: a verdict, a sentence of why, and a picture, with the figures one tap away.

import type { Comparison, GuessReason, Split, Turn } from "../../../generated/types.js";
import { Tiles } from "../../board/tiles.tsx";
import { cells } from "../../engine/module.ts";
import { locale, t, twoPlaces } from "../../ui/messages.ts";
import { TurnCard, WordList } from "./pieces.tsx";

interface GuessProps {
  turn: Turn;
  lang: string;
  /** Whether the verdict rests on sample games. */
  isEstimate: boolean;
}

export function GuessCard({ turn, lang, isEstimate }: GuessProps) {
  const { verdict, reason, comparison, splits, solves } = turn;
  const letters = cells(lang, turn.guess);
  const best = cells(lang, turn.best).join("");
  const hasBoards = turn.boards.length > 1;
  return (
    <TurnCard
      move={<Tiles letters={letters} marks={hasBoards ? [] : splits[0].marks} />}
      verdict={reason?.kind === "won" || reason?.kind === "solved" ? "solved" : verdict}
      isEstimate={isEstimate}
      scores={turn.scores}
      details={<GuessDetails turn={turn} best={best} />}
    >
      <p>
        <Stressed word={best} text={reason ? reasonOf(reason, best) : remarkOn(turn, best)} />
        {hasBoards &&
          solves &&
          reason?.kind !== "known-board" &&
          ` ${t("review-solves", { best, board: solves })}`}
        {!reason && luckOf(turn)}
      </p>
      {comparison && <Bars comparison={comparison} guess={letters.join("")} best={best} />}
      {hasBoards && <Boards turn={turn} letters={letters} />}
    </TurnCard>
  );
}

function reasonOf(reason: GuessReason, best: string): string {
  if (reason.kind === "ignored")
    return t("reason-ignored", { fact: t(`ignored-${reason.fact.kind}`, reason.fact), best });
  if ("board" in reason) return t(`reason-${reason.kind}`, { best, board: reason.board });
  if (reason.kind !== "separates") return t(`reason-${reason.kind}`, { best });
  const { letters } = reason;
  return t("reason-separates", {
    best,
    n: letters.length,
    letters: letters.slice(0, -1),
    last: letters.at(-1),
  });
}

/** The sentence of a turn that needs no reason, because no guess was clearly better. */
function remarkOn(turn: Turn, best: string): string {
  const { verdict, boards, splits } = turn;
  if (boards.length > 1 && verdict !== "unjudged") {
    return verdict === "slight" ? t("review-slight", { best }) : t("review-best");
  }
  const unknown = splits.find(({ outcome }) => outcome === "unexpected" || outcome === "unknown");
  return `${outcomeOf(turn, unknown ?? splits[0])}.`;
}

function outcomeOf({ boards }: Turn, { board, outcome }: Split): string {
  const [before, n] = boards[board - 1];
  return t(`outcome-${outcome}`, { before, n });
}

function luckOf({ notable, scores }: Turn) {
  return notable && ` ${t(Number(scores.luck) > 50 ? "review-lucky" : "review-unlucky")}`;
}

const isSolved = ({ marks }: Split) => marks.every((mark) => mark === "correct");

/** A sentence, with `word` in bold where it has that word. */
function Stressed({ text, word }: { text: string; word: string }) {
  return <>{text.split(word).map((part, index) => [index > 0 && <b>{word}</b>, part])}</>;
}

function Bars({ comparison, guess, best }: { comparison: Comparison; guess: string; best: string }) {
  const longest = Math.max(comparison.played, comparison.best);
  const bar = (word: string, figure: number, look: string) => (
    <>
      <dt>{word}</dt>
      <dd>
        <svg aria-hidden="true">
          <rect class={look} width={`${(100 * figure) / longest}%`} height="100%" rx="6" />
        </svg>
        {figure.toLocaleString(locale.value, { minimumFractionDigits: comparison.decimals })}
      </dd>
    </>
  );
  return (
    <figure class="bars-compared">
      <figcaption class="muted">{t(`measure-${comparison.measure}`)}</figcaption>
      <dl>
        {bar(guess, comparison.played, "played")}
        {bar(best, comparison.best, "best")}
      </dl>
    </figure>
  );
}

/** Every board under its number, with the guess's colours and how many words it left. */
function Boards({ turn: { boards, splits }, letters }: { turn: Turn; letters: string[] }) {
  const row = ([before, after]: [number, number], index: number) => {
    const split = splits.find(({ board }) => board === index + 1);
    return (
      <li>
        <span class="muted">{t("game-board", { n: index + 1 })}</span>
        {split ? <Tiles letters={letters} marks={split.marks} /> : <span />}
        <span class="muted">
          {split && !isSolved(split) ? `${before} → ${after}` : t("review-board-solved")}
        </span>
      </li>
    );
  };
  return (
    <>
      {!splits.every(isSolved) && <p class="muted">{t("review-boards-caption")}</p>}
      <ol class="turn-boards">{boards.map(row)}</ol>
    </>
  );
}

function GuessDetails({ turn, best }: { turn: Turn; best: string }) {
  const { verdict, reason, cost, boards, splits } = turn;
  const words = (split: Split) => {
    const outcome = outcomeOf(turn, split);
    const label = boards.length > 1 ? `${t("game-board", { n: split.board })} · ${outcome}` : outcome;
    if (isSolved(split) || !split.words.length) return <p class="muted">{label}.</p>;
    return <WordList label={label} words={split.words} count={boards[split.board - 1][1]} />;
  };
  return (
    <>
      {verdict === "slight" && boards.length === 1 && <p>{t("review-slight", { best })}</p>}
      {reason && (
        <p>
          {cost ? t("review-turn-cost", { n: twoPlaces(cost) }) : ""}
          {luckOf(turn)}
        </p>
      )}
      {splits.map(words)}
    </>
  );
}
