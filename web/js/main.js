// Starts the page, and passes outside events to the engine: a new address, a new day, another tab.

import { followAgain } from "./address.js";
import { onNewDay } from "./calendar.js";
import { button, iconButton } from "./controls.js";
import { byId, fill } from "./dom.js";
import { interfaceLanguage, loadMessages, t } from "./messages.js";
import { prepareOffer } from "./offer.js";
import { close, isUntouched } from "./play/stage.js";
import { followSettings, loadHistory, refresh, started, wake } from "./player.js";
import { follow, isPageAddress, redrawPage } from "./routes.js";
import { applyLook, reloadSettings, settings } from "./settings.js";
import { showGames } from "./dialogs/games.js";
import { showHelp } from "./dialogs/help.js";
import { showSettings } from "./dialogs/settings.js";
import { closeDialog } from "./dialogs/dialog.js";
import { showStats } from "./dialogs/stats.js";
import * as solo from "./solo.js";
import { setStatus, warn } from "./status.js";
import { onTrouble } from "./storage.js";
import { goOffline } from "./updates.js";

/** Loads the interface language and redraws the header. Returns whether that language could be loaded. */
async function translate() {
  const isLoaded = await loadMessages(settings.interface);
  fill(
    byId("lead"),
    iconButton("games", t("games-title"), showGames),
    iconButton("help", t("help-title"), showHelp),
  );
  fill(
    byId("tools"),
    iconButton("stats", t("stats-title"), showStats),
    iconButton("settings", t("settings-title"), () => showSettings(applySettings)),
  );
  return isLoaded;
}

async function applySettings() {
  const language = interfaceLanguage();
  followSettings();
  const isTranslated = await translate();
  solo.redraw();
  if (interfaceLanguage() !== language) redrawPage();
  return isTranslated;
}

function followOtherTabs() {
  if (reloadSettings()) void applySettings();
  refresh();
}

/**
 * Handles a click on a link to the page's current address, which fires no hashchange.
 * @param {MouseEvent} event
 */
function followOwnLink(event) {
  if (!(event.target instanceof Element) || event.target.closest("a")?.href !== location.href) return;
  event.preventDefault();
  closeDialog();
  if (!isPageAddress()) followAgain();
}

async function start() {
  await prepareOffer(applySettings);
  const hasGame = solo.start();
  const shown = follow().then(() => (isPageAddress() ? undefined : hasGame));
  addEventListener("hashchange", () => {
    closeDialog();
    void follow();
  });
  document.addEventListener("click", followOwnLink);
  addEventListener("storage", followOtherTabs);
  onNewDay(refresh);
  await shown;
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    followOtherTabs();
    wake();
  });
  // The warning waits until the move that hit the trouble has been drawn, as drawing would clear it.
  onTrouble((trouble) => queueMicrotask(() => warn(t(`storage-${trouble}`))));
  await loadHistory();
  goOffline(isUntouched);
}

function giveUp() {
  setStatus(t("game-cannot-load"));
  close(button(t("game-retry"), () => location.reload(), "primary"));
  for (const id of ["lead", "tools"]) fill(byId(id));
}

async function boot() {
  applyLook();
  const engine = started.then(() => start).catch(() => giveUp);
  await translate();
  await (
    await engine
  )();
}

// Not awaited: a module that is imported on demand waits for this one to finish.
void boot();
