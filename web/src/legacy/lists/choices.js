// The choices that playing a list, sharing it and running a contest have in common.

import { choices, option, select, toggle } from "../controls.js";
import { h, range } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { assignmentOf } from "../../engine/lesson.ts";
import { whyUnplayable } from "./reasons.js";

/** @import { OpenList } from "./open-list.js" */
/** @import { Assignment, Activity, Choices, OwnList } from "../../../generated/types.js" */

/** @type {Activity[]} */
export const GAMES = ["hangman", "termo"];

/**
 * Makes the list's assignment for whichever of `activities` is chosen. If the list cannot be played
 * that way, it returns an element that says why.
 * @param {OwnList} list
 * @param {Activity[]} activities
 * @returns {{ assignment?: Assignment, problem?: HTMLElement }}
 */
export function assignmentFrom(list, activities) {
  try {
    return { assignment: assignmentOf(list, chosenAmong(list, activities)) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

/**
 * @param {OwnList} list
 * @param {Activity[]} activities
 */
function chosenAmong({ choices }, activities) {
  return activities.includes(choices.activity) ? choices.activity : activities[0];
}

/** @param {unknown} error The JSON of a `ListError`. */
export function problemOf(error) {
  return h("p", { class: "problem", role: "alert" }, whyUnplayable(error));
}

/**
 * @param {OpenList} open
 * @param {Activity[]} activities
 * @param {(open: OpenList) => unknown} redraw
 */
export function choiceControls(open, activities, redraw) {
  const { lives, picture, clues, shuffled } = open.list.choices;
  const activity = chosenAmong(open.list, activities);
  const { entries, grid } = open.check;
  const choose = (/** @type {Partial<Choices>} */ chosen) => {
    open.change({ choices: { ...open.list.choices, ...chosen } });
    redraw(open);
  };
  const numbers = range(10).map((i) => /** @type {[string, string]} */ ([String(i + 1), String(i + 1)]));
  const pictures = choices(["balloons", "gallows"], (name) => `picture-${name}`);
  const leavesSomeOut = activity === "termo" && grid > 0 && grid < entries.length;
  const ofHangman = [
    option(
      t("create-lives"),
      select("lives", String(lives), numbers, (lives) => choose({ lives: Number(lives) })),
    ),
    option(
      t("create-picture"),
      select("picture", picture, pictures, (picture) => choose({ picture })),
    ),
  ];
  return [
    activities.length > 1 &&
      option(
        t("create-mode"),
        select(
          "activity",
          activity,
          choices(activities, (name) => `mode-${name}`),
          (activity) => choose({ activity }),
        ),
        leavesSomeOut ? t("lists-some-fit", { n: grid, total: entries.length }) : undefined,
      ),
    ...(activity === "hangman" ? ofHangman : []),
    option(
      t("create-clues"),
      toggle("clues", clues, (clues) => choose({ clues })),
    ),
    option(
      t("lists-shuffle"),
      toggle("shuffled", shuffled, (shuffled) => choose({ shuffled })),
    ),
  ];
}
