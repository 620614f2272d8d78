// A question before something that cannot be undone.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../messages.js";
import { closeDialog, showDialog } from "./dialog.js";

/**
 * @param {"discard" | "restart" | "forget"} group The prefix of the ids of the question's messages.
 * @param {string} label The label of the button that goes ahead.
 * @param {() => unknown} goAhead
 */
export function showQuestion(group, label, goAhead) {
  const confirm = () => {
    closeDialog();
    goAhead();
  };
  showDialog(
    t(`${group}-title`),
    h("p", {}, t(`${group}-note`)),
    button(t(`${group}-cancel`), closeDialog, "primary"),
    button(label, confirm),
  );
}
