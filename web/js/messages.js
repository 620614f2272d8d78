// The sentences of the interface language.

import { fetchText } from "./files.js";

/** The catalogues, and the locale that each is written for. */
export const LOCALES = /** @type {Record<string, string>} */ ({ pt: "pt-BR", en: "en" });

/** @type {Record<string, string>} */
let catalogue = {};
let loaded = "";

/** @param {string} lang A language without a catalogue gets English. */
export async function loadMessages(lang) {
  const code = lang in LOCALES ? lang : "en";
  if (code === loaded) return;
  catalogue = JSON.parse(await fetchText(`messages/${code}.json`));
  loaded = code;
  document.documentElement.lang = LOCALES[code];
}

/**
 * The sentence under `key`, with each `{name}` filled in. When `n` is 1 or 2, a sentence under
 * `KEY.one` or `KEY.two` is preferred.
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function t(key, values = {}) {
  const form = values.n === 1 ? "one" : values.n === 2 && "two";
  const sentence = catalogue[`${key}.${form}`] ?? catalogue[key] ?? key;
  return sentence.replace(/\{(\w+)\}/g, (_, name) => [values[name]].flat().join(", "));
}

/**
 * Words a typed outcome of the engine.
 * @param {string} group
 * @param {{ kind: string }} outcome
 */
export function explain(group, outcome) {
  return t(`${group}.${outcome.kind}`, outcome);
}

/** @param {string} lang A language that the catalogue does not name goes by its code. */
export function languageName(lang) {
  return catalogue[`language.${lang}`] ?? lang;
}
