// Sittings of practice, each in localStorage, and the buttons that start one.

import { dayOf } from "../../engine/days.ts";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { assignmentFrom, choiceControls } from "../lists/choices.js";
import { randomSeed } from "../lists/random.js";
import { StoredObjects } from "../lists/stored-objects.js";
import { t } from "../../ui/messages.ts";
import { showQuestion } from "../dialog.tsx";
import { showDialog } from "../dialog.tsx";
import { Practice } from "../../engine/lesson.ts";
import { countsBoard } from "./counts.js";
import { loadProgress } from "./progress.js";

/** @import { Assignment } from "../../../generated/types.js" */

export const sittings = new StoredObjects("practice", (text) => Practice.fromText(text));

/**
 * @param {string} id
 * @returns {import("../../../generated/types.js").PracticeView | undefined}
 */
export function viewOfSitting(id, hasVoice = false) {
  return sittings.use(id, (practice) => practice.view(hasVoice));
}

/**
 * Starts a sitting that is not homework, from the learner's progress so far.
 * @param {string} id
 * @param {Assignment} assignment
 */
export async function beginSitting(id, assignment) {
  sittings.put(id, Practice.start(assignment, await loadProgress(), dayOf(new Date()), randomSeed()));
}

/** @param {import("../lists/open-list.js").OpenList} open */
export function showPracticeDialog(open) {
  const { assignment, problem } = assignmentFrom(open.list, ["practice"]);
  showDialog(
    t("practice-title"),
    h("p", { class: "muted" }, t("practice-about")),
    assignment && countsBoard(assignment),
    ...choiceControls(open, ["practice"], showPracticeDialog),
    problem,
    ...(assignment ? practiceControls(open.list.id, assignment, false) : []),
  );
}

/**
 * Returns a button that starts a sitting. If homework was begun earlier, a button to resume it comes first.
 * @param {string} id
 * @param {Assignment} assignment
 * @param {boolean} isHomework
 */
export function practiceControls(id, assignment, isHomework) {
  const enter = () => (location.hash = `practice/${id}`);
  const start = async () => {
    if (isHomework) sittings.put(id, Practice.homework(assignment, randomSeed()));
    else await beginSitting(id, assignment);
    enter();
  };
  const earlier = viewOfSitting(id);
  // Only homework needs resuming: any other new sitting continues from the log, and so loses nothing.
  if (!earlier?.isBegun || !isHomework) return [button(t("run-start"), start, "primary")];
  const goOn = earlier.hasResult ? t("run-see-result") : t("practice-go-on", earlier);
  return [
    button(earlier.name ? `${goOn} · ${earlier.name}` : goOn, enter, "primary"),
    button(t("run-start-over"), () => showQuestion("restart", t("run-start-over"), start)),
  ];
}
