// One category's figures, its chart of scores, and the trend of the player's skill.

import type { Stats, Trend } from "../../../generated/types.js";
import { askForTrend, askForTrendGames } from "../../engine/coach.ts";
import { type Category, latestRecords, statsOf } from "../../engine/history.ts";
import { scoresOf } from "../../engine/scores.ts";
import { settings } from "../../storage/settings.ts";
import { Figure, Figures } from "../../ui/figures.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { t } from "../../ui/messages.ts";

/** The figures are painted first, and a quick look at them never starts the coach. */
const TREND_DELAY_MS = 300;

export function Statistics({ category }: { category: Category }) {
  const stats = statsOf(category);
  const { played, wins, hinted, currentStreak, bestStreak, carried } = stats;
  const figures = [
    ["played", played],
    ["wins", wins],
    ["current", currentStreak],
    ["best", bestStreak],
  ] as const;
  const playedHere = played - (carried?.played ?? 0);
  return (
    <>
      <Figures>
        {figures.map(([name, n]) => (
          <Figure value={n} label={t(`stats-${name}`, { n })} />
        ))}
      </Figures>
      <Chart stats={stats} />
      {played > 0 && (
        <p class="muted">{t("stats-summary", { percent: Math.round((100 * wins) / played), hinted })}</p>
      )}
      {playedHere < played && <p class="muted">{t("stats-prior-games", { n: played - playedHere })}</p>}
      {playedHere > 0 && <SkillTrend category={category} played={playedHere} />}
    </>
  );
}

function Chart({ stats: { mode, played, wins, chart, carried } }: { stats: Stats }) {
  const unit = mode === "hangman" ? "misses" : "attempts";
  // Prior statistics have no scores, so their games are left out of the chart.
  const lost = played - wins - (carried ? carried.played - carried.wins : 0);
  const longest = Math.max(1, lost, ...chart.map(([, count]) => count));
  const bar = (label: string, count: number, spoken: string, isDull: boolean) => (
    <li>
      <span class="unseen">{spoken}</span>
      <span aria-hidden="true">{label}</span>
      <span class={isDull ? "bar dull" : "bar"} aria-hidden="true" style={{ "--share": count / longest }}>
        {count}
      </span>
    </li>
  );
  return (
    <>
      <h3>{t(`stats-${unit}`)}</h3>
      <ul class="chart">
        {chart.map(([n, wins]) => bar(String(n), wins, t(`stats-${unit}-bar`, { n, wins }), wins === 0))}
        {bar("✗", lost, t("stats-losses", { n: lost }), true)}
      </ul>
    </>
  );
}

/** Reviews a category's latest games, for as long as their trend is wanted. */
async function measure(category: Category, isWanted: () => boolean): Promise<Trend | undefined> {
  await new Promise((resolve) => setTimeout(resolve, TREND_DELAY_MS));
  if (!isWanted()) return undefined;
  const { result: count = 0 } = await askForTrendGames();
  const skills = [];
  for (const record of latestRecords(category, count)) {
    if (!isWanted()) return undefined;
    const scores = await scoresOf(record);
    if (scores) skills.unshift(scores.skill);
  }
  return (await askForTrend(skills)).result;
}

function SkillTrend({ category, played }: { category: Category; played: number }) {
  const key = [category.mode, category.series, category.lang, played, settings.value.everyWord].join();
  const answer = useAnswer(key, (isWanted) => measure(category, isWanted));
  if (!answer?.value)
    return <div class="skill-trend">{!answer && <p class="muted">{t("stats-measuring")}</p>}</div>;
  const { skills, mean, change } = answer.value;
  return (
    <div class="skill-trend">
      <h3>{t("trend-mean", { n: skills.length, mean })}</h3>
      {skills.length > 1 && (
        <div class="trend" role="img" aria-label={skills.join(", ")}>
          {skills.map((skill) => (
            <i title={String(skill)} style={{ "--share": skill / 99 }} />
          ))}
        </div>
      )}
      {change !== null && (
        <p class="muted">
          {t(change === 0 ? "trend-level" : change > 0 ? "trend-up" : "trend-down", { n: Math.abs(change) })}
        </p>
      )}
    </div>
  );
}
