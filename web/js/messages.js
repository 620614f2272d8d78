// The sentences of the interface language.

import { config, fetchMessages } from "./files.js";
import { languageOf, loadLanguages } from "./languages.js";

const TWO_PLACES = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

/** @type {Record<string, string>} */
let catalogue = {};
let loaded = "";
/** Whether the sentences of lists and rooms are needed too, and whether they are here. */
let needsPages = false;
let hasPages = false;
/** The latest language asked for. An earlier one may arrive after it. */
let wanted = "";
/** @type {Intl.PluralRules | undefined} */
let plurals;

/**
 * Takes up the catalogue of `chosen`, and tells whether it arrived. If not, the page goes on in the
 * language that it has, or starts in the site's.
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

/** @param {string} lang A language without a catalogue gets English. */
async function load(lang) {
  const code = languageOf(lang)?.interface ? lang : "en";
  wanted = code;
  if (code === loaded && hasPages === needsPages) return;
  const names = needsPages ? [code, `${code}-pages`] : [code];
  const parts = await Promise.all(names.map(fetchMessages));
  if (code !== wanted) return;
  catalogue = Object.assign({}, ...parts);
  hasPages = parts.length > 1;
  loaded = code;
  plurals = undefined;
  document.documentElement.lang = languageOf(code)?.interface?.locale ?? code;
}

/** From now on, the sentences of lists and rooms are loaded with the others. */
export async function loadPageMessages() {
  needsPages = true;
  if (loaded) await load(loaded);
}

/** Every sentence, as JSON. */
export function catalogueText() {
  return JSON.stringify(catalogue);
}

/** The code of the catalogue in use. */
export function interfaceLanguage() {
  return loaded;
}

/**
 * The sentence under `key`, with each `{name}` filled in. One for exactly `n`, as in `KEY.2`, is
 * preferred, and then one for its CLDR category, as in `KEY.one`.
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function t(key, values = {}) {
  const { n } = values;
  if (typeof n !== "number") return filled(key, values);
  plurals ??= new Intl.PluralRules(document.documentElement.lang);
  return filled(formOf(key, [n, plurals.select(n)]), values);
}

/**
 * Likewise, with `n` shown to two places.
 * @param {string} key
 * @param {number} n
 * @param {Record<string, unknown>} values
 */
export function tDecimal(key, n, values = {}) {
  const { lang } = document.documentElement;
  const category = new Intl.PluralRules(lang, TWO_PLACES).select(n);
  return filled(formOf(key, [category]), { ...values, n: n.toLocaleString(lang, TWO_PLACES) });
}

/**
 * @param {string} key
 * @param {(string | number)[]} forms The best first.
 */
function formOf(key, forms) {
  return forms.map((form) => `${key}.${form}`).find((name) => name in catalogue) ?? key;
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
function filled(key, values) {
  return (catalogue[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => [values[name]].flat().join(", "));
}

/** What follows a label that is drawn apart from its text: a colon, with the language's spaces. */
export function colon() {
  return t("game.labelled", { label: "", text: "" });
}

/**
 * Words a typed outcome of the engine.
 * @param {string} group
 * @param {{ kind: string }} outcome
 */
export function explain(group, outcome) {
  return t(`${group}.${outcome.kind}`, outcome);
}
