// The mean and the trend of skill, for the statistics.

import { fill, h, styled } from "../dom.js";
import { t } from "../messages.js";
import { loadAssets } from "../pages/assets.js";
import { pastGamesOf } from "../player.js";
import { askForTrend, askForTrendGames } from "./ask.js";
import { skillOf } from "./skills.js";

/**
 * Reviews a category's latest games for as long as `element` is on the page, and then fills it.
 * @param {HTMLElement} element
 * @param {import("../dialogs/stats.js").Category} category
 */
export async function drawTrend(element, category) {
  const [{ result: count = 0 }] = await Promise.all([askForTrendGames(), loadAssets()]);
  const skills = [];
  for (const { record } of pastGamesOf(category, count)) {
    if (!element.isConnected) return;
    const skill = await skillOf(record);
    if (skill !== undefined) skills.unshift(skill);
  }
  const { result: trend } = await askForTrend(skills);
  if (!trend) return fill(element);
  const { mean, change } = trend;
  const bars = skills.map((skill) => styled(h("i", { title: skill }), { share: skill / 99 }));
  const direction = !change ? "trend-level" : change > 0 ? "trend-up" : "trend-down";
  fill(
    element,
    h("h3", {}, t("trend-mean", { n: skills.length, mean })),
    skills.length > 1 && h("div", { class: "trend", role: "img", "aria-label": skills.join(", ") }, ...bars),
    change !== null && h("p", { class: "muted" }, t(direction, { n: Math.abs(change) })),
  );
}
