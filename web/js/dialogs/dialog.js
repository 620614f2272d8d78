// A modal dialog. The browser keeps the focus inside it, and gives it back on closing.

import { iconButton } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../messages.js";
import { holdTaps, isHoldingTaps } from "../taps.js";

/** @import { Child } from "../dom.js" */

/** @type {{ dialog: HTMLDialogElement, opener: string | undefined } | undefined} */
let shown;

/**
 * Shows a dialog, replacing any that is open. A control with the same name as the focused one gets the focus,
 * so a dialog can redraw itself by calling this again.
 * @param {string} title
 * @param {Child[]} content
 */
export function showDialog(title, ...content) {
  const focused = document.activeElement?.getAttribute("name");
  const scrolled = shown?.dialog.querySelector(".sheet-body")?.scrollTop ?? 0;
  if (shown?.dialog.querySelector("h2")?.textContent !== title) holdTaps();
  const { dialog } = (shown ??= create());
  const close = iconButton("close", t("dialog-close"), closeDialog);
  const body = h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-label": title }, ...content);
  fill(dialog, h("div", { class: "sheet-head" }, h("h2", { id: "sheet-title" }, title), close), body);
  if (!dialog.open) dialog.showModal();
  const same = [...body.querySelectorAll("[name]")].find((c) => c.getAttribute("name") === focused);
  if (same) body.scrollTop = scrolled;
  (same instanceof HTMLElement && !same.matches(":disabled") ? same : close).focus();
}

export function closeDialog() {
  if (!shown) return;
  const { dialog, opener } = shown;
  shown = undefined;
  holdTaps();
  dialog.close();
  dialog.remove();
  // The button that opened the dialog is found by id, as a change of language may have redrawn it.
  if (opener) document.getElementById(opener)?.focus();
}

function create() {
  const dialog = h("dialog", { class: "sheet", "aria-labelledby": "sheet-title" });
  // The close event comes late, and a key pressed before it would go to the closed dialog, so the cancel
  // event closes the dialog at once. The target is checked because a file picker also sends cancel events.
  dialog.oncancel = ({ target }) => target === dialog && closeDialog();
  dialog.onclose = () => shown?.dialog === dialog && closeDialog();
  dialog.onmousedown = (event) => {
    if (event.target !== dialog || isHoldingTaps()) return;
    // Otherwise the press would take away the focus that closing the dialog restores.
    event.preventDefault();
    closeDialog();
  };
  const opener = document.activeElement?.id;
  document.body.append(dialog);
  return { dialog, opener };
}
