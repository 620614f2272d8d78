// The settings dialog.

import { choices, option, select, toggle } from "../controls.js";
import { fill, h, range } from "../dom.js";
import { config } from "../files.js";
import { languageChoices, languageOf } from "../languages.js";
import { interfaceLanguage, t } from "../messages.js";
import { started, view, wordLanguage } from "../player.js";
import { GRID_SIZES, changeSettings, settings } from "../settings.js";
import { offlineState, onOfflineState } from "../updates.js";
import { showDialog } from "./dialog.js";

/** @import { Settings } from "../settings.js" */

const offline = h("p", { class: "muted" });
const showOffline = () => fill(offline, t(`offline-${offlineState()}`));
onOfflineState(showOffline);

/** Changing one of these settings changes the dialog's own rows, so the dialog is redrawn. */
const RESHAPING = ["interface", "words", "topic"];

/** @typedef {(changes: Partial<Settings>) => unknown} Change */

/**
 * @param {() => Promise<boolean>} apply Applies the changed settings, and returns whether it could.
 * @param {string} [problem]
 */
export async function showSettings(apply, problem) {
  const [{ own }] = await Promise.all([config, started]);
  const waiting = h("p", { class: "waiting", "aria-live": "polite" });
  const showWaiting = () => fill(waiting, problem || (view().game?.settingsWait && t("settings-next-game")));
  /** @param {Partial<Settings>} changes */
  const change = async (changes) => {
    changeSettings(changes);
    problem = (await apply()) ? "" : t("language-unavailable");
    const isReshaped = RESHAPING.some((name) => name in changes) && waiting.isConnected;
    if (isReshaped && document.querySelector("dialog[open]")) await showSettings(apply, problem);
    else showWaiting();
  };
  showDialog(
    t("settings-title"),
    ...generalRows(change, own),
    ...(own ? [] : gridRows(change)),
    ...hangmanRows(change, own),
    offline,
    waiting,
  );
  showWaiting();
  showOffline();
}

/**
 * @param {Change} change
 * @param {boolean} own Whether the site plays its host's own list.
 */
function generalRows(change, own) {
  return [
    flag(change, "hard"),
    flag(change, "evil"),
    flag(change, "anyWord"),
    flag(change, "everyWord"),
    !own && choice(change, "words", languageChoices("words"), wordLanguage()),
    !own && note("words"),
    choice(change, "interface", languageChoices("interface"), interfaceLanguage()),
    choice(
      change,
      "theme",
      choices(["system", "light", "dark"], (name) => `colours-${name}`),
    ),
    flag(change, "contrast"),
  ];
}

/** @param {Change} change */
function gridRows(change) {
  return [
    h("h3", {}, t("settings-grids")),
    choice(change, "gridSize", numbers(GRID_SIZES)),
    note("gridSize"),
  ];
}

/**
 * @param {Change} change
 * @param {boolean} own
 */
function hangmanRows(change, own) {
  const themes = languageOf(wordLanguage())?.themes ?? [];
  const byName = themes.toSorted(([, a], [, b]) => a.localeCompare(b, wordLanguage()));
  /** @type {[string, string][]} */
  const topics = [["", t("settings-no-topic")], ["any", t("settings-any-topic")], ...byName];
  /** @type {[string, string][]} */
  const sizes = [["0", t("settings-any-size")], ...numbers(range(10).map((i) => i + 3))];
  // A theme has its own words, of every size, so the size and list menus do not apply to it.
  const choosesWords = !own && !settings.topic;
  return [
    h("h3", {}, t("title-free", { mode: t("mode-hangman") })),
    !own && choice(change, "topic", topics),
    !own && note("topic"),
    choosesWords && choice(change, "size", sizes),
    choice(change, "lives", numbers(range(10).map((i) => i + 1))),
    choice(
      change,
      "picture",
      choices(["gallows", "balloons"], (name) => `picture-${name}`),
    ),
    choosesWords &&
      choice(
        change,
        "list",
        choices(["everyday", "full"], (name) => `list-${name}`),
      ),
  ];
}

/**
 * @param {Change} change
 * @param {"hard" | "evil" | "anyWord" | "everyWord" | "contrast"} name
 */
function flag(change, name) {
  const control = toggle(name, settings[name], (on) => change({ [name]: on }));
  return option(t(`settings-${name}`), control, t(`settings-${name}-note`));
}

/**
 * @param {Change} change
 * @param {"words" | "interface" | "theme" | "gridSize" | "topic" | "size" | "lives" | "picture" | "list"} name
 * @param {[string, string][]} values
 */
function choice(change, name, values, current = String(settings[name])) {
  const typed = typeof settings[name] === "number" ? Number : String;
  const control = select(name, current, values, (value) => change({ [name]: typed(value) }));
  return option(t(`settings-${name}`), control);
}

/** @param {"words" | "gridSize" | "topic"} name */
function note(name) {
  return h("p", { class: "muted option-note" }, t(`settings-${name}-note`));
}

/** @type {(values: number[]) => [string, string][]} */
const numbers = (values) => values.map((n) => [String(n), String(n)]);
