// Saying a word aloud. Only a voice on the device is used, so no word leaves it.

import { languageOf } from "../languages.js";

/** @param {string} lang */
export function voiceFor(lang) {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  const local = all.filter((voice) => voice.localService && tagOf(voice).split("-")[0] === lang);
  return local.find((voice) => tagOf(voice) === languageOf(lang)?.interface?.locale) ?? local.at(0);
}

/** @param {(() => unknown) | null} listener A browser may find its voices late. */
export function onVoices(listener) {
  if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = listener;
}

/**
 * @param {string} word
 * @param {string} lang
 */
export function speak(word, lang) {
  const voice = voiceFor(lang);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.85 }),
  );
}
