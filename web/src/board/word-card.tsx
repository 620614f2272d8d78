// A word that is shown, with its picture, its article and its clue.

import type { ComponentChildren } from "preact";
import { longestWord } from "../ui/fitting.ts";
import { Picture } from "../ui/picture.tsx";

interface WordCardProps {
  word: string;
  /** What stands before the word, with its space. */
  article: string;
  clue: string;
  picture: string | null;
  /** If there are any, the word is shown divided into these. */
  syllables?: string[];
  lang: string;
  children?: ComponentChildren;
}

export function WordCard({ word, article, clue, picture, syllables = [], lang, children }: WordCardProps) {
  const sizes = {
    "--longest": longestWord([article + word]) + syllables.length / 2,
    "--letters": word.length,
  };
  return (
    <div key={word} class="card cue flash-card" id="cue" aria-live="polite">
      {picture && <Picture code={picture} />}
      <p class="word" lang={lang} dir="auto" style={sizes}>
        <Article article={article} />
        {syllables.length > 1 ? syllables.map((syllable) => <span class="syllable">{syllable}</span>) : word}
      </p>
      {clue && <ClueText clue={clue} />}
      {children}
    </div>
  );
}

export function Article({ article }: { article: string }) {
  return article ? <span class="article">{article}</span> : null;
}

/** A clue, which is smaller the longer it is, so that it takes no more room than two lines of a short one. */
export function ClueText({ clue }: { clue: string }) {
  if (!clue) return null;
  return (
    <p class="clue-text" dir="auto" style={{ "--scale": Math.min(1, Math.sqrt(60 / clue.length)) }}>
      {clue}
    </p>
  );
}
