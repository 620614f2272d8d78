// Says a word aloud. Only voices installed on the device are used, so no word is sent anywhere.

import { signal } from "@preact/signals";
import { languageOf } from "../engine/site.ts";

/** Apple's joke and robot voices, which come first in its list. */
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** How often the voices have changed, as a browser may load them late. */
const changes = signal(0);
if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = () => changes.value++;

/** A voice's tag in its standard form. Some devices write `en_US` or `eng-USA`. */
function tagOf({ lang }: SpeechSynthesisVoice): string {
  const [language, region] = lang.split(/[-_]/);
  try {
    return [new Intl.Locale(language).language, region?.toUpperCase()].join("-");
  } catch {
    return "";
  }
}

/** The best of the device's voices for a language: an ordinary one, and of the interface's region if it can be. */
export function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  void changes.value;
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  const local = all.filter((voice) => voice.localService && tagOf(voice).split("-")[0] === lang);
  const faults = (voice: SpeechSynthesisVoice) =>
    2 * Number(NOVELTIES.test(voice.name)) + Number(tagOf(voice) !== languageOf(lang)?.interface?.locale);
  return local.sort((a, b) => faults(a) - faults(b)).at(0);
}

export function speak(word: string, lang: string) {
  const voice = voiceFor(lang);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.85 }),
  );
}
