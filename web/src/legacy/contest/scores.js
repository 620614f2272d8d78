// The scoreboard, and the end of a contest.

import { button, link } from "../controls.js";
import { h } from "../dom.js";
import { titleOfList } from "../lists/title.js";
import { t } from "../../ui/messages.ts";
import { buttons } from "../pages/page.js";
import { missedTable } from "../pages/report.js";
import { showScreen } from "../pages/screens.js";

/** @import { ContestView, Team } from "../../../generated/types.js" */

/**
 * @param {ContestView} view
 * @param {number} team The team's number, counted from 1.
 */
export function nameOfTeam({ teams }, team) {
  return teams.length > 1 ? t("class-team", { team }) : t("class-everyone");
}

/**
 * @param {ContestView} view
 * @param {number[]} marked The numbers of the teams to highlight, counted from 1.
 */
export function scoreboard(view, marked) {
  /** @type {(team: Team, index: number) => HTMLElement} */
  const entry = ({ points, isOut }, index) =>
    h(
      "li",
      { class: isOut && view.board ? "out" : "", "aria-current": marked.includes(index + 1) && "true" },
      h("span", {}, nameOfTeam(view, index + 1)),
      h("b", { role: "img", "aria-label": t("class-points", { n: points }) }, String(points)),
      isOut && view.board && h("span", { class: "unseen" }, t("class-out")),
    );
  return h("ol", { class: view.teams.length > 4 ? "teams many" : "teams" }, ...view.teams.map(entry));
}

/**
 * @param {string} id
 * @param {ContestView} view
 * @param {() => unknown} undo
 */
export function showContestEnd(id, view, undo) {
  const { teams, leaders, found, missed } = view;
  const winners = t(leaders.length > 1 ? "class-tie" : "class-winner", {
    teams: new Intl.ListFormat(document.documentElement.lang).format(leaders.map(String)),
  });
  showScreen(
    "contest-end",
    h("h2", {}, teams.length > 1 ? winners : titleOfList(view)),
    scoreboard(view, leaders),
    found + missed.length > 0 && h("p", {}, t("class-found", { n: found, total: found + missed.length })),
    missedTable(missed),
    buttons(link(t("run-back"), `#list/${id}`, "primary"), button(t("class-back"), undo)),
  );
}
