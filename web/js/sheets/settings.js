// The settings sheet.

import { choices, option, select, toggle } from "../controls.js";
import { fill, h, range } from "../dom.js";
import { config } from "../files.js";
import { LOCALES, t } from "../messages.js";
import { started, view, wordLanguage } from "../player.js";
import { changeSettings, settings } from "../settings.js";
import { offlineState, onOfflineState } from "../updates.js";
import { showSheet } from "./sheet.js";

/** @import { Settings } from "../settings.js" */

const offline = h("p", { class: "muted" });
const showOffline = () => fill(offline, t(`offline.${offlineState()}`));
onOfflineState(showOffline);

/** @param {() => Promise<unknown>} changed */
export async function showSettings(changed) {
  const [{ own }] = await Promise.all([config, started]);
  const waiting = h("p", { class: "waiting", "aria-live": "polite" });
  const showWaiting = () => fill(waiting, view().game?.settingsWait && t("settings.next-game"));
  /** @param {Partial<Settings>} changes */
  const change = async (changes) => {
    changeSettings(changes);
    await changed();
    showWaiting();
    if (changes.interface && document.querySelector("dialog[open]")) await showSettings(changed);
  };
  /** @param {"hard" | "evil" | "anyWord" | "contrast"} name */
  const flag = (name) =>
    option(
      t(`settings.${name}`),
      toggle(name, settings[name], (on) => change({ [name]: on })),
      t(`settings.${name}-note`),
    );
  /** @type {(name: keyof Settings, values: [string, string][], current?: string) => HTMLElement} */
  const choice = (name, values, current = String(settings[name])) => {
    const typed = typeof settings[name] === "number" ? Number : String;
    return option(
      t(`settings.${name}`),
      select(name, current, values, (value) => change({ [name]: typed(value) })),
    );
  };
  /** @type {(from: number, to: number) => [string, string][]} */
  const numbers = (from, to) => range(to - from + 1).map((i) => [String(from + i), String(from + i)]);
  const languages = choices("language", Object.keys(LOCALES));

  showSheet(
    t("settings.title"),
    flag("hard"),
    flag("evil"),
    flag("anyWord"),
    !own && choice("words", languages, wordLanguage()),
    !own && h("p", { class: "muted option-note" }, t("settings.words-note")),
    choice("interface", languages, document.documentElement.lang.slice(0, 2)),
    choice("theme", choices("theme", ["system", "light", "dark"])),
    flag("contrast"),
    h("h3", {}, t("title.free", { mode: t("mode.hangman") })),
    !own && choice("size", [["0", t("settings.any-size")], ...numbers(3, 12)]),
    choice("lives", numbers(1, 10)),
    !own && choice("list", choices("list", ["everyday", "full"])),
    offline,
    waiting,
  );
  showWaiting();
  showOffline();
}
