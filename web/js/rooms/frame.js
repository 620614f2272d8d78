// What the room pages share: the header, and the page under it.

import { choices, icon, iconButton, option, select, toggle } from "../controls.js";
import { byId, fill, h } from "../dom.js";
import { config } from "../files.js";
import { LOCALES, loadMessages, t } from "../messages.js";
import { applyLook, changeSettings, settings } from "../settings.js";
import { showSheet } from "../sheets/sheet.js";
import { onTrouble } from "../storage.js";

/** @import { Child } from "../dom.js" */

/** A line for errors and for the state of the connection, on every page. */
export const notice = h("p", { class: "problem", "aria-live": "polite" });

/** @param {() => unknown} redraw Called now, and when the language changes. */
export async function start(redraw) {
  applyLook();
  await loadMessages(settings.interface || (await config).lang);
  const home = h("a", { class: "icon-button", href: "./", "aria-label": t("games.title") }, icon("games"));
  fill(byId("lead"), home);
  fill(
    byId("tools"),
    iconButton("settings", t("settings.title"), () => showLook(redraw)),
  );
  await redraw();
  onTrouble((trouble) => fill(notice, t(`storage.${trouble}`)));
}

/** @param {() => unknown} redraw */
function showLook(redraw) {
  const translate = async (/** @type {string} */ language) => {
    changeSettings({ interface: language });
    await start(redraw);
    showLook(redraw);
  };
  const language = document.documentElement.lang.slice(0, 2);
  const themes = choices("theme", ["system", "light", "dark"]);
  showSheet(
    t("settings.title"),
    option(
      t("settings.interface"),
      select("interface", language, choices("language", Object.keys(LOCALES)), translate),
    ),
    option(
      t("settings.theme"),
      select("theme", settings.theme, themes, (theme) => changeSettings({ theme })),
    ),
    option(
      t("settings.contrast"),
      toggle("contrast", settings.contrast, (contrast) => changeSettings({ contrast })),
    ),
  );
}

/**
 * @param {"narrow" | "desk" | "projector" | ""} look
 * @param {Child[]} content
 */
export function showPage(look, ...content) {
  const page = byId("page");
  page.className = `page ${look}`;
  page.hidden = false;
  // It scrolls, and may hold nothing else that takes the focus.
  page.tabIndex = 0;
  fill(notice);
  fill(page, notice, ...content);
}

/**
 * An element that is redrawn only when what it shows has changed, so that a button is not swapped
 * in the middle of a click while the class plays on. A named control keeps the focus.
 * @param {string} look
 */
export function region(look = "") {
  const element = h("div", { class: look });
  let shown = "";
  /** @type {(data: unknown, draw: () => Child[]) => void} */
  const update = (data, draw) => {
    if (shown === JSON.stringify(data)) return;
    shown = JSON.stringify(data);
    const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    fill(element, ...draw());
    const same = [...element.querySelectorAll("[name]")].find(
      (control) => control.getAttribute("name") === focused,
    );
    if (same instanceof HTMLElement) same.focus();
  };
  return { element, update };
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

/** @param {number} time */
export function dateOf(time) {
  return new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
}
