// Offering the browser's language, once.

import { button } from "./controls.js";
import { config } from "./files.js";
import { languageOf } from "./languages.js";
import { interfaceLanguage, t } from "./messages.js";
import { changeSettings, settings } from "./settings.js";
import { flash } from "./status.js";
import { holdTaps } from "./taps.js";

/** @import { LanguageInfo } from "../generated/types.js" */

/** @type {{ language: LanguageInfo, hasWords: boolean, apply: () => Promise<boolean> } | undefined} */
let offer;

/** @param {() => Promise<boolean>} apply Takes up changed settings, and tells whether it could. */
export async function prepareOffer(apply) {
  if (settings.languageOffered || settings.interface) return;
  const wanted = navigator.languages.map((tag) => languageOf(tag.split("-")[0].toLowerCase()));
  const language = wanted.find((language) => language?.interface);
  if (!language || language.code === interfaceLanguage()) return;
  offer = { language, hasWords: Boolean(language.themes) && !(await config).own, apply };
}

/**
 * The offer stands beside a game or a form that has not begun, and the first move declines it.
 * @param {boolean} isBegun
 * @param {boolean} changesWords Whether the words may follow the menus.
 */
export function offerButton(isBegun, changesWords) {
  if (settings.interface || (isBegun && settings.languageOffered)) offer = undefined;
  if (!offer || isBegun) return undefined;
  if (!settings.languageOffered) changeSettings({ languageOffered: true });
  const { language, hasWords, apply } = offer;
  const accept = async () => {
    holdTaps();
    changeSettings({ interface: language.code });
    if (hasWords && changesWords && !settings.words) changeSettings({ words: language.code });
    if (!(await apply())) flash(t("language-unavailable"));
  };
  const element = button(language.interface?.offer ?? "", accept, "small");
  element.lang = language.interface?.locale ?? "";
  return element;
}
