// Which part of the page an address is for: solo play, or the other pages, which load on demand.

import { followAddress } from "./address.js";
import { button } from "./controls.js";
import { t } from "./messages.js";
import { clearScreen } from "./play/screen.js";
import { giveScreen } from "./solo.js";
import { setStatus } from "./status.js";

/** @type {typeof import("./pages/router.js") | undefined} */
let pages;
/** How many addresses have been followed. */
let visits = 0;

export function isPageAddress() {
  return /^#(lists|list|l|r|run|contest|practice|paper|results|past|elsewhere|guide)(\/|$)/.test(
    location.hash,
  );
}

/** Shows what the page's address names. */
export async function follow() {
  const visit = ++visits;
  giveScreen(!isPageAddress());
  if (!isPageAddress()) {
    pages?.leave();
    return followAddress();
  }
  try {
    pages = await import("./pages/router.js");
    await pages.ready();
  } catch {
    clearScreen(button(t("game-retry"), () => location.reload(), "primary"));
    return setStatus(t("game-cannot-load"));
  }
  // The player may have moved on meanwhile, and a page that is drawn twice loses the focus.
  if (visit === visits && isPageAddress()) pages.show();
}

/** Redraws the current page, unless it is solo play, after a change of language. */
export function redrawPage() {
  if (isPageAddress()) pages?.show();
}
