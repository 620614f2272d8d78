// Offers, once, to switch the interface to the browser's language.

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

/** @param {() => Promise<boolean>} apply Applies the changed settings, and returns whether it could. */
export async function prepareOffer(apply) {
  if (settings.languageOffered || settings.interface) return;
  const wanted = navigator.languages.map((tag) => languageOf(tag.split("-")[0].toLowerCase()));
  const language = wanted.find((language) => language?.interface);
  if (!language || language.code === interfaceLanguage()) return;
  offer = { language, hasWords: Boolean(language.themes) && !(await config).own, apply };
}

/**
 * The button that offers the language. It is shown beside a game or a form that has not begun, and the first
 * move declines the offer.
 * @param {boolean} isBegun
 * @param {boolean} changesWords Whether accepting may also change the language of the words.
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
