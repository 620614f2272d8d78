// What helps a player to know which word is meant: its picture, and its sound.

import { Volume2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Aids } from "../../generated/types.js";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/messages.ts";
import { Picture } from "../ui/picture.tsx";
import { speak, voiceFor } from "../ui/voice.ts";

export function CuePicture({ code }: { code: string | null }) {
  return code && <Picture code={code} label={t("picture-of-word")} />;
}

interface ListenProps {
  word: string | null;
  lang: string;
  isMain?: boolean;
  /** If this is given, the word is said at once, and again whenever it changes. */
  turn?: string;
}

/** A button that says a word. There is none if the device has no voice for the language. */
export function ListenButton({ word, lang, isMain, turn }: ListenProps) {
  const canSpeak = Boolean(word && voiceFor(lang));
  useEffect(() => void (word && turn !== undefined && speak(word, lang)), [turn, canSpeak]);
  if (!word || !canSpeak) return null;
  return (
    // The button must not take the focus from the word that is being typed.
    <span class="listen" onMouseDown={(event) => event.preventDefault()}>
      <Button look={isMain ? "primary" : "small"} icon={Volume2} onClick={() => speak(word, lang)}>
        {t("practice-listen")}
      </Button>
    </span>
  );
}

/** A game's clue, between its picture and its sound. It is nothing if the word has none of the three. */
export function withAids(
  clue: ComponentChildren,
  aids: Aids,
  lang: string,
  turn?: string,
): ComponentChildren {
  if (!aids.picture && !(aids.spoken && voiceFor(lang))) return clue;
  return (
    <span class="aided">
      <CuePicture code={aids.picture} />
      {clue && <span>{clue}</span>}
      <ListenButton word={aids.spoken} lang={lang} turn={turn} />
    </span>
  );
}
