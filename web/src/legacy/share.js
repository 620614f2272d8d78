// The Share and Copy buttons under a link.

import { t } from "../ui/messages.ts";
import { copyText, shareText } from "../ui/share.tsx";
import { anySite } from "../ui/links.ts";
import { button } from "./controls.js";
import { askForSite, showToCopy } from "./dialog.tsx";

/**
 * @param {() => string} text
 * @param {(message: string) => void} confirm
 */
export function shareButtons(text, confirm) {
  const using = (/** @type {typeof shareText} */ hand) => async () => {
    const outcome = await hand(text());
    if (outcome === "copied") confirm(t("share-copied"));
    if (outcome === "failed") showToCopy(text());
  };
  return [button(t("share-title"), using(shareText)), button(t("share-copy"), using(copyText))];
}

/**
 * Calls `then` with the site for a link between players, asking for one if need be.
 * @param {(site: string) => unknown} then
 */
export function withAnySite(then) {
  if (anySite()) then(anySite());
  else askForSite(then);
}
