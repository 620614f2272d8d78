// The words that are most missed, and the button that makes a list of them.

import { ListPlus } from "lucide-preact";
import type { MissedWord } from "../../../../generated/types.js";
import { rowsOfEntries } from "../../../engine/lesson.ts";
import { createList } from "../../../engine/lists.ts";
import { likelyLanguage } from "../../../engine/reader.ts";
import { Button } from "../../../ui/button.tsx";
import { longestWord } from "../../../ui/fitting.ts";
import { t } from "../../../ui/messages.ts";
import { nameOfLanguage } from "../../../ui/names.ts";
import { go } from "../../../ui/navigation.ts";
import { assumedLanguage } from "../lists/import.ts";

/** How many words are shown before the rest are folded away. */
const FEW = 5;

export function MostMissed({ words, name }: { words: MissedWord[]; name: string }) {
  if (words.length === 0) return null;
  return (
    <section class="card">
      <h3>{t("missed-title")}</h3>
      <Bars words={words.slice(0, FEW)} />
      {words.length > FEW && (
        <details>
          <summary>{t("missed-more", { n: words.length - FEW })}</summary>
          <Bars words={words.slice(FEW)} />
        </details>
      )}
      <MakeListButtons words={words} name={name} />
    </section>
  );
}

function Bars({ words }: { words: MissedWord[] }) {
  return (
    <ul class="missed-words" style={{ "--longest": longestWord(words.map(({ entry }) => entry.word)) }}>
      {words.map(({ entry, lang, rows, played }) => (
        <li>
          <b lang={lang ?? undefined} dir="auto">
            {entry.word}
          </b>
          <i style={{ "--share": rows.length / played }} />
          <span class="muted">{t("report-out-of", { n: rows.length, total: played })}</span>
        </li>
      ))}
    </ul>
  );
}

/**
 * A list has one language, so words of several get a button for each.
 * @param name Whose words they are, for the list's title.
 */
export function MakeListButtons({ words, name }: { words: MissedWord[]; name: string }) {
  const languages = [...new Set(words.map(({ lang }) => lang))];
  const make = async (known: string | null) => {
    const entries = words.filter(({ lang }) => lang === known).map(({ entry }) => entry);
    const lang =
      known ??
      (await likelyLanguage(
        entries.map(({ word }) => word),
        assumedLanguage(),
      ));
    go(`list/${createList(t("report-missed-title", { name }), lang, rowsOfEntries(entries, lang))}`);
  };
  return (
    <>
      {languages.map((lang) => (
        <Button icon={ListPlus} onClick={() => make(lang)}>
          {t("missed-make-list")}
          {languages.length > 1 && lang && ` (${nameOfLanguage(lang)})`}
        </Button>
      ))}
    </>
  );
}
