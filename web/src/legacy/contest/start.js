// Contests, each in localStorage, and the dialog that starts one.

import { button, option, select, toggle } from "../controls.js";
import { h, range } from "../dom.js";
import { GAMES, assignmentFrom, choiceControls } from "../lists/choices.js";
import { randomSeed } from "../lists/random.js";
import { StoredObjects } from "../lists/stored-objects.js";
import { t } from "../../ui/messages.ts";
import { showQuestion } from "../dialog.tsx";
import { showDialog } from "../dialog.tsx";
import { Contest } from "../../engine/lesson.ts";
import { setFullScreen } from "./full-screen.js";

/** @import { OpenList } from "../lists/open-list.js" */
/** @import { ContestChoices, ContestView } from "../../../generated/types.js" */

const MOST_TEAMS = 6;
const SECONDS = [10, 20, 30, 60];

export const contests = new StoredObjects("contest", (text) => Contest.fromText(text));

/**
 * @param {string} id
 * @returns {ContestView | undefined}
 */
export function viewOfContest(id, emoji = "") {
  return contests.use(id, (contest) => contest.view(emoji));
}

/**
 * @param {OpenList} open
 * @param {ContestChoices} [chosen] The choices to show. By default, the list's last contest gives them.
 */
export function showContestDialog(open, chosen) {
  const { id } = open.list;
  const earlier = viewOfContest(id);
  const choices = chosen ?? earlier?.choices ?? { teams: 2, seconds: 0, earlyReaders: false };
  const { assignment, problem } = assignmentFrom(open.list, GAMES);
  const enter = () => {
    setFullScreen(true);
    location.hash = `contest/${id}`;
  };
  const start = () => {
    if (!assignment) return;
    contests.put(id, Contest.start(assignment, choices, randomSeed()));
    enter();
  };
  const isOn = Boolean(earlier?.board && earlier.done > 0);
  const startOver = () => showQuestion("restart", t("run-start-over"), start);
  showDialog(
    t("class-title"),
    h("p", { class: "muted" }, `${t("class-about")} ${t("class-scoring")}`),
    earlier && isOn && button(t("run-go-on", earlier), enter, "primary"),
    ...classControls(choices),
    ...choiceControls(open, GAMES, () => showContestDialog(open, choices)),
    problem ?? (isOn ? button(t("run-start-over"), startOver) : button(t("run-start"), start, "primary")),
  );
}

/** @param {ContestChoices} choices The choices, which the controls change in place. */
function classControls(choices) {
  /** @type {[string, string][]} */
  const teams = range(MOST_TEAMS).map((i) => [String(i + 1), i ? String(i + 1) : t("class-as-one")]);
  /** @type {[string, string][]} */
  const times = [0, ...SECONDS].map((n) => [String(n), n ? t("create-timer", { n }) : t("create-no-timer")]);
  /** @type {(name: "teams" | "seconds", values: [string, string][]) => HTMLElement} */
  const menu = (name, values) =>
    option(
      t(`class-${name}`),
      select(name, String(choices[name]), values, (value) => (choices[name] = Number(value))),
    );
  const early = toggle("early", choices.earlyReaders, (on) => (choices.earlyReaders = on));
  return [
    menu("teams", teams),
    menu("seconds", times),
    option(t("class-early"), early, t("class-early-note")),
  ];
}
