// What the room pages share: the header, and the page under it.

import { choices, icon, iconButton, option, select, toggle } from "../controls.js";
import { byId, fill, h } from "../dom.js";
import { languageChoices } from "../languages.js";
import { interfaceLanguage, loadMessages, loadPageMessages, t } from "../messages.js";
import { prepareOffer } from "../offer.js";
import { notice } from "../pages/page.js";
import { applyLook, changeSettings, settings } from "../settings.js";
import { showDialog } from "../dialogs/dialog.js";
import { onTrouble } from "../storage.js";

/**
 * @param {() => unknown} redraw Called now, and when the language changes.
 * @returns {Promise<boolean>} Whether the chosen language could be loaded.
 */
export async function start(redraw) {
  applyLook();
  await loadPageMessages();
  const isTranslated = await loadMessages(settings.interface);
  await prepareOffer(() => start(redraw));
  const home = h("a", { class: "icon-button", href: "./", "aria-label": t("games-title") }, icon("games"));
  fill(byId("lead"), home);
  fill(
    byId("tools"),
    iconButton("settings", t("settings-title"), () => showLook(redraw)),
  );
  await redraw();
  onTrouble((trouble) => fill(notice, t(`storage-${trouble}`)));
  return isTranslated;
}

/** @param {() => unknown} redraw */
function showLook(redraw) {
  const translate = async (/** @type {string} */ language) => {
    changeSettings({ interface: language });
    await start(redraw);
    showLook(redraw);
  };
  const themes = choices(["system", "light", "dark"], (name) => `colours-${name}`);
  showDialog(
    t("settings-title"),
    option(
      t("settings-interface"),
      select("interface", interfaceLanguage(), languageChoices("interface"), translate),
    ),
    option(
      t("settings-theme"),
      select("theme", settings.theme, themes, (theme) => changeSettings({ theme })),
    ),
    option(
      t("settings-contrast"),
      toggle("contrast", settings.contrast, (contrast) => changeSettings({ contrast })),
    ),
  );
}

/**
 * @template {HTMLElement} E
 * @param {string} name
 * @param {E} control
 */
export function named(name, control) {
  control.setAttribute("name", name);
  return control;
}
