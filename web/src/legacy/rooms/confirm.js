// A question before a host's command that cannot be undone.

import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { buttons } from "../pages/page.js";
import { closeDialog, showDialog } from "../dialog.tsx";
import { messageOf } from "./api.js";

/**
 * Asks for confirmation. The dialog stays open until `act` succeeds, and shows the error if it fails.
 * @param {string} title
 * @param {string} warning
 * @param {() => Promise<unknown>} act
 */
export function confirm(title, warning, act) {
  const problem = h("p", { class: "problem", "aria-live": "polite" });
  const go = async () => {
    yes.disabled = true;
    fill(problem);
    await act().then(
      () => problem.isConnected && closeDialog(),
      (error) => fill(problem, messageOf(error)),
    );
    yes.disabled = false;
  };
  const yes = button(title, go, "primary");
  showDialog(title, h("p", {}, warning), problem, buttons(yes, button(t("desk-cancel"), closeDialog)));
}
