// The end of a run: the words that were missed, and a pupil's result to send.

import { button, link } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { missedTable } from "../pages/report.js";
import { showScreen } from "../pages/screens.js";
import { assignmentId } from "../../engine/lesson.ts";
import { keepControl } from "./invitation.js";
import { resultForm } from "./result-form.js";
import { runs } from "./runs.js";
import { titleOfList } from "./title.js";

/** @import { RunView } from "../../../generated/types.js" */

/**
 * @param {string} id
 * @param {RunView} view
 * @param {() => unknown} follow Shows the run as it now stands.
 */
export function showRunEnd(id, view, follow) {
  const { missed, total, hasResult } = view;
  const playMissed = () => {
    runs.use(id, (run) => run.playMissed());
    follow();
  };
  const assignment = runs.use(id, (run) => run.assignment());
  showScreen(
    "narrow",
    h("h2", {}, titleOfList(view)),
    h(
      "p",
      { class: "score" },
      t(missed.length ? "run-found" : "run-found-all", { n: total - missed.length, total }),
    ),
    hasResult && resultForm(runs, id, view),
    missedTable(missed),
    missed.length > 0 &&
      button(t("run-play-missed", { n: missed.length }), playMissed, hasResult ? "" : "primary"),
    hasResult && assignment
      ? keepControl(assignmentId(assignment), assignment)
      : link(t("run-back"), `#list/${id}`),
  );
}
