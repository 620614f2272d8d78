// The site address that shared links point to. A copy that runs as a single file or on localhost has no
// address that a pupil could reach, so it asks the user for one, once.

import { button, field } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./messages.js";
import { changeSettings, settings } from "./settings.js";
import { closeDialog, showDialog } from "./dialogs/dialog.js";
import { isSingleFile, siteUrl } from "./transport/network.js";

export function isOnThisMachine() {
  return /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
}

/** Whether the page's own address is of no use to anyone else. */
export function needsSite() {
  return isSingleFile || isOnThisMachine();
}

/** The site for links; empty if this copy has yet to ask for one. */
export function linkedSite() {
  return needsSite() ? settings.site : siteUrl("");
}

/**
 * Calls `then` with the site for a link between players. They may well share a computer, so localhost will
 * do, and only the single file has to ask for an address.
 * @param {(site: string) => unknown} then
 */
export function withAnySite(then) {
  const site = linkedSite() || (isSingleFile ? "" : siteUrl(""));
  if (site) then(site);
  else askForSite(then);
}

/** @param {(site: string) => unknown} then */
export function askForSite(then) {
  const plain = {
    type: "text",
    inputmode: "url",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  };
  const input = h("input", { ...plain, name: "site", placeholder: "https://…", value: settings.site });
  const problem = h("p", { class: "problem", "aria-live": "polite" });
  const keep = (/** @type {string} */ site) => {
    changeSettings({ site });
    closeDialog();
    then(site);
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const site = siteIn(input.value);
    if (site) keep(site);
    else fill(problem, t("site-invalid"));
  };
  const form = h(
    "form",
    { class: "form", onsubmit: submit },
    h("p", {}, t("site-note")),
    field(t("site-address"), input),
    problem,
    h("button", { class: "button primary" }, t("site-save")),
    !isSingleFile && button(t("site-this-one"), () => keep(siteUrl(""))),
  );
  showDialog(t("site-title"), form);
  input.focus();
}

/** @param {string} typed An address, perhaps without its scheme or with a fragment. */
function siteIn(typed) {
  const text = typed.trim();
  try {
    const url = new URL(text.includes("://") ? text : `https://${text}`);
    const isSite = /^https?:$/.test(url.protocol) && /^[\w.:[\]-]+$/.test(url.host) && /[.:]/.test(url.host);
    return isSite ? url.origin + url.pathname : "";
  } catch {
    return "";
  }
}
