// Handing text to another app. Over plain HTTP a browser offers neither sharing nor a clipboard.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./messages.js";
import { showDialog } from "./dialogs/dialog.js";

/** @param {string} text */
function showSelected(text) {
  const rows = Math.min(text.split("\n").length + 2, 12);
  const area = h("textarea", { readonly: true, rows, "aria-label": t("share-title") }, text);
  showDialog(t("share-title"), h("p", {}, t("share-by-hand")), area);
  area.focus();
  area.select();
}

/**
 * The Share and Copy buttons. Share falls back to copying, and Copy to showing the text for the player to
 * copy by hand.
 * @param {() => string} text
 * @param {(message: string) => void} confirm
 */
export function shareButtons(text, confirm) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      confirm(t("share-copied"));
    } catch {
      showSelected(text());
    }
  };
  const share = async () => {
    try {
      await navigator.share({ text: text() });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) await copy();
    }
  };
  return [button(t("share-title"), share), button(t("share-copy"), copy)];
}
