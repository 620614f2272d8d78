// The settings sheet.

import { option, select, toggle } from "../controls.js";
import { t } from "../messages.js";
import { changeSettings, settings } from "../settings.js";
import { showSheet } from "./sheet.js";

/** @param {() => unknown} changed */
export function showSettings(changed) {
  /** @param {Partial<import("../settings.js").Settings>} changes */
  const change = async (changes) => {
    changeSettings(changes);
    await changed();
  };
  /** @param {"hard" | "anyWord"} name */
  const flag = (name) =>
    option(
      t(`settings.${name}`),
      toggle(name, settings[name], (on) => change({ [name]: on })),
      t(`settings.${name}-note`),
    );
  /** @type {[string, string][]} */
  const themes = ["system", "light", "dark"].map((theme) => [theme, t(`theme.${theme}`)]);
  showSheet(
    t("settings.title"),
    flag("hard"),
    flag("anyWord"),
    option(t("settings.theme"), select("theme", settings.theme, themes, (theme) => change({ theme }))),
  );
}
