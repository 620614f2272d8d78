// Says a word aloud. Only voices installed on the device are used, so no word is sent anywhere.

import { languageOf } from "../../engine/site.ts";

/** @param {string} lang */
export function voiceFor(lang) {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  const local = all.filter((voice) => voice.localService && tagOf(voice).split("-")[0] === lang);
  return local.find((voice) => tagOf(voice) === languageOf(lang)?.interface?.locale) ?? local.at(0);
}

/**
 * @param {(() => unknown) | null} listener Called when the voices change, as a browser may load them late.
 */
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
