// Loads and formats the Fluent messages of the interface language.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { config, fetchMessages } from "./files.js";
import { languageOf, loadLanguages } from "./languages.js";

/** @import { ValueNames } from "../generated/messages.js" */

/** @typedef {keyof ValueNames} Id The id of a message in `locales/`. */
/**
 * @typedef {{ [K in Id]: [ValueNames[K]] extends [never] ? K : never }[Id]} PlainId The id of a message that
 *   takes no values.
 */
/**
 * @template {Id} K
 * @typedef {K extends Id ? Record<ValueNames[K], unknown> : never} Values The values that message `K` takes.
 */

/** @type {FluentBundle | undefined} */
let bundle;
let loaded = "";
/** Whether the messages beyond the first game's are needed, and whether they are loaded. */
let needsPages = false;
let hasPages = false;
/** The language last asked for. A slower reply for an earlier language is discarded. */
let wanted = "";

/**
 * Loads the messages of `chosen`, and returns whether it could. If not, the page keeps its current language
 * or, if it has none yet, starts in the site's.
 * @param {string} chosen Empty for the site's language.
 */
export async function loadMessages(chosen) {
  await loadLanguages();
  const { lang } = await config;
  try {
    await load(chosen || lang);
    return true;
  } catch {
    if (!loaded) await load(lang);
    return false;
  }
}

/** @param {string} lang A language without messages gets English. */
async function load(lang) {
  const code = languageOf(lang)?.interface ? lang : "en";
  wanted = code;
  if (code === loaded && hasPages === needsPages) return;
  const names = needsPages ? [code, `${code}-pages`] : [code];
  const parts = await Promise.all(names.map(fetchMessages));
  if (code !== wanted) return;
  const locale = languageOf(code)?.interface?.locale ?? code;
  // The marks that isolate a value's direction would end up in shared results and in file names.
  bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(parts.join("\n")));
  hasPages = parts.length > 1;
  loaded = code;
  document.documentElement.lang = locale;
}

/** Loads the messages that the first game does not use. Scripts that load on demand need them. */
export async function loadPageMessages() {
  needsPages = true;
  if (loaded) await load(loaded);
}

/**
 * Waits for a script that loads on demand and for its messages, and returns the script's module.
 * @template Module
 * @param {Promise<Module>} loading
 */
export async function withMessages(loading) {
  const [module] = await Promise.all([loading, loadPageMessages()]);
  return module;
}

/** The code of the language in use. */
export function interfaceLanguage() {
  return loaded;
}

/**
 * The text of a message, with its values filled in.
 * @template {Id} K
 * @param {K} id
 * @param {[K] extends [PlainId] ? [values?: object] : [values: Values<K>]} given
 * @returns {string}
 */
export function t(id, ...given) {
  const pattern = bundle?.getMessage(id)?.value;
  if (!bundle || !pattern) return id;
  const values = Object.entries(given[0] ?? {}).map(([name, value]) => [name, toFluent(value)]);
  return bundle.formatPattern(pattern, Object.fromEntries(values), []);
}

/**
 * A number is written with no separator of thousands, and a list with commas, as in the terminal.
 * @param {unknown} value
 */
function toFluent(value) {
  if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
  return value instanceof FluentNumber ? value : [value].flat().join(", ");
}

/**
 * Wraps a number so that a message shows it, and chooses its plural form, with two decimal places.
 * @param {number} number
 */
export function twoPlaces(number) {
  return new FluentNumber(number, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

/** A colon with the language's spacing, to follow a label that is drawn apart from its text. */
export function colon() {
  return t("game-labelled", { label: "", text: "" });
}
