// Starts the page, and follows its address.

import { onNewDay } from "./calendar.js";
import { button, iconButton } from "./controls.js";
import { byId, fill } from "./dom.js";
import { Refused, loaded } from "./engine.js";
import { config } from "./files.js";
import { loadHistory, onHistory } from "./history.js";
import { loadMessages, t } from "./messages.js";
import { placeOf } from "./place.js";
import { close } from "./play/stage.js";
import { applyLook, changeSettings, settings } from "./settings.js";
import { showGames } from "./sheets/games.js";
import { showHelp } from "./sheets/help.js";
import { showSettings } from "./sheets/settings.js";
import { closeSheet } from "./sheets/sheet.js";
import { showStats } from "./sheets/stats.js";
import * as solo from "./solo.js";
import { stand, tell } from "./status.js";
import { onTrouble } from "./storage.js";
import { goOffline } from "./updates.js";

async function translate() {
  await loadMessages(settings.interface || (await config).lang);
  const changed = () => translate().then(solo.refresh);
  fill(
    byId("lead"),
    iconButton("games", t("games.title"), () => showGames(solo.currentPlace())),
    iconButton("help", t("help.title"), showHelp),
  );
  fill(
    byId("tools"),
    iconButton("stats", t("stats.title"), () => showStats(solo.currentPlace(), solo.refresh)),
    iconButton("settings", t("settings.title"), () => showSettings(changed)),
  );
}

/** With no game in the address, the player comes back to the last one chosen. */
async function follow() {
  closeSheet();
  const place = placeOf(location.hash || settings.place);
  const lasting = place.token === undefined && typeof place.day !== "number";
  if (location.hash && lasting) changeSettings({ place: place.mode + (place.day ? "/daily" : "") });
  const error = await solo.visit(place);
  // The host's list may be all phrases, which only Hangman can play.
  if (error instanceof Refused && error.outcome.kind === "too-few" && !location.hash) {
    await solo.visit({ mode: "hangman" });
  }
}

async function start() {
  addEventListener("hashchange", follow);
  // A link to the address that the page already has fires no event.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")?.href === location.href) void follow();
  });
  await follow();
  addEventListener("storage", solo.followOtherTab);
  onNewDay(solo.refresh);
  onHistory(solo.refresh);
  onTrouble((trouble) => tell(t(`storage.${trouble}`)));
  await loadHistory();
  await goOffline();
}

async function boot() {
  applyLook();
  await translate();
  if (await loaded) await start();
  else {
    stand(t("game.cannot-load"));
    close(button(t("game.retry"), () => location.reload(), "primary"));
    for (const id of ["lead", "tools"]) fill(byId(id));
  }
}

// Not awaited: a module that is imported on demand waits for this one to finish.
void boot();
