// One result, as a coloured tag.

import type { Results, Score } from "../../../../generated/types.js";
import { t } from "../../../ui/messages.ts";

/** The least percentages that are good, and fair. */
const GOOD = 80;
const FAIR = 50;

export function Percent({ percent }: { percent: number | null }) {
  if (percent === null) return <span class="muted">–</span>;
  const grade = percent >= GOOD ? "good" : percent >= FAIR ? "fair" : "poor";
  return <span class={`tag ${grade}`}>{t("results-percent", { percent })}</span>;
}

interface ScoreProps {
  score: Score | null;
  results: Results;
  /** Whether the pupil is on the roster, and so was expected to play. */
  isExpected: boolean;
}

export function ScoreTag({ score, results, isExpected }: ScoreProps) {
  if (score && score.percent !== null) return <Percent percent={score.percent} />;
  if (score && score.played > 0)
    return <span class="tag">{t("results-unfinished", { n: score.played, total: score.outOf })}</span>;
  return <span class="muted">{absenceOf(results, isExpected) || "–"}</span>;
}

/** What is said of a pupil who has played nothing. */
export function absenceOf({ isLive }: Results, isExpected: boolean): string {
  return isExpected ? t(isLive ? "results-absent" : "results-not-handed-in") : "";
}
