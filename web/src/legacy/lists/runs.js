// Runs through lists, each in localStorage, and the buttons that start one.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { saveGame } from "../../storage/games.ts";
import { showQuestion } from "../dialog.tsx";
import { Run } from "../../engine/lesson.ts";
import { randomSeed } from "./random.js";
import { StoredObjects } from "./stored-objects.js";

/** @import { Assignment, RunView } from "../../../generated/types.js" */

export const runs = new StoredObjects("run", (text) => Run.fromText(text));

/**
 * @param {string} id
 * @returns {RunView | undefined}
 */
export function viewOfRun(id) {
  return runs.use(id, (run) => run.view());
}

/**
 * Returns a button that starts a run. If a run was begun earlier, a button to resume it comes first.
 * @param {string} id
 * @param {Assignment} assignment
 * @param {boolean} isHomework
 */
export function startControls(id, assignment, isHomework) {
  const enter = () => (location.hash = `run/${id}`);
  const start = () => {
    saveGame(`run-${id}`, null);
    runs.put(id, Run.start(assignment, randomSeed(), isHomework));
    enter();
  };
  const earlier = viewOfRun(id);
  if (!earlier?.isBegun || (earlier.isOver && !earlier.hasResult))
    return [button(t("run-start"), start, "primary")];
  const goOn = earlier.isOver
    ? t("run-see-result")
    : t("run-go-on", { number: earlier.number, total: earlier.total });
  const startOver = () => showQuestion("restart", t("run-start-over"), start);
  const hasChanged = JSON.stringify(runs.use(id, (run) => run.assignment())) !== JSON.stringify(assignment);
  return [
    hasChanged && h("p", { class: "muted" }, t("run-changed")),
    button(earlier.name ? `${goOn} · ${earlier.name}` : goOn, enter, "primary"),
    button(t("run-start-over"), startOver),
  ];
}
