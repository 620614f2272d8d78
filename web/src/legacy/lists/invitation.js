// The screen that a pupil sees on opening a link to a list.

import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { causeOf } from "../../engine/module.ts";
import { t } from "../../ui/messages.ts";
import { offerButton } from "../offer.js";
import { practiceControls } from "../practice/start.js";
import { assignmentId, openLink } from "../../engine/lesson.ts";
import { startControls } from "./runs.js";
import { showDeadEnd, showScreen } from "../pages/screens.js";
import { titleOfList } from "./title.js";
import { changeList, createList, findList } from "./store.js";

/** @import { Assignment, LinkError } from "../../../generated/types.js" */

/** @param {string} token */
export function showInvitation(token) {
  let assignment;
  try {
    assignment = openLink(token);
  } catch (error) {
    /** @type {LinkError} */
    const { kind } = causeOf(error);
    return showDeadEnd(t(`sent-${kind}`));
  }
  const { entries, choices } = assignment;
  const id = assignmentId(assignment);
  showScreen(
    "narrow",
    h("h2", { class: "invitation" }, titleOfList(assignment)),
    h("p", {}, `${t(`mode-${choices.activity}`)} · ${t("lists-words", { n: entries.length })}`),
    ...(choices.activity === "practice" ? practiceControls : startControls)(`sent${id}`, assignment, true),
    keepControl(id, assignment),
    h("p", {}, offerButton()),
  );
}

/**
 * @param {string} id
 * @param {Assignment} assignment
 */
export function keepControl(id, { title, lang, entries, choices }) {
  const element = h("p", { "aria-live": "polite" });
  const keep = () => {
    changeList(findList(id) ?? createList(title, lang, entries, id), { choices });
    draw();
  };
  const draw = () => {
    const isKept = findList(id)?.deleted === null;
    fill(element, isKept ? t("sent-kept") : button(t("sent-keep"), keep, "small"));
  };
  draw();
  return element;
}
