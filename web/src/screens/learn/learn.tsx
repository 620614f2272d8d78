// The ways into learning: the words that are due, a language's themes, and one's own lists.

import { List, ListPlus, LogIn, RotateCcw } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Assignment, ListView } from "../../../generated/types.js";
import { dueWords, themeToPractise, wordsToReview } from "../../engine/courses.ts";
import { listToPractise, myLists } from "../../engine/lists.ts";
import { beginSitting } from "../../engine/progress.ts";
import { site } from "../../engine/site.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Segments } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { nameOfLanguage, titleOf } from "../../ui/names.ts";
import { go, visit } from "../../ui/navigation.ts";
import { flash } from "../../ui/notices.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Screen } from "../../ui/screen.tsx";
import { ClueLanguage, ThemeCards, themeLanguages, withClueLanguage } from "./themes.tsx";

/** Begins a sitting that is stored under `id`, once its words have loaded. */
type Begin = (id: string, load: () => Promise<Assignment | null> | Assignment | null) => unknown;

export function Learn() {
  const begin = useBegin();
  const languages = withClueLanguage(languageToLearn());
  const { lang } = languages;
  const lists = myLists().filter(({ words }) => words > 0);
  return (
    <Screen title={t("learn-title")} parent="today" isWide>
      <Reviews begin={begin} />
      <OwnLists lists={lists} begin={begin} />
      <h3>{t("learn-themes")}</h3>
      <div class="learn-language">
        <Segments
          name="learn-language"
          label={t("create-lang")}
          value={lang}
          choices={themeLanguages()}
          onChange={(learnLanguage) => changeSettings({ learnLanguage })}
        />
      </div>
      <ThemeCards
        languages={languages}
        showsProgress
        onChoose={(theme) => begin(`theme-${lang}`, () => themeToPractise(languages, theme))}
      />
      <div class="card">
        <ClueLanguage {...languages} />
      </div>
      {site.rooms && (
        <Rows>
          <Row icon={LogIn} label={t("games-join")} note={t("learn-join-note")} href="room.html" />
        </Rows>
      )}
      <p class="muted centred">{t("paper-credit")}</p>
    </Screen>
  );
}

/** Until the learner chooses, this is English, or for those who read English it is Spanish. */
function languageToLearn() {
  const codes = themeLanguages().map(([code]) => code);
  const usual = interfaceLanguage.value === "en" ? "es" : "en";
  return [settings.value.learnLanguage, usual].find((code) => codes.includes(code)) ?? codes[0];
}

function useBegin(): Begin {
  const isBusy = useRef(false);
  return async (id, load) => {
    if (isBusy.current) return;
    isBusy.current = true;
    const began = visit.peek();
    const assignment = await Promise.resolve(load()).catch(() => undefined);
    if (assignment) await beginSitting(id, assignment);
    isBusy.current = false;
    if (!assignment) flash(t(assignment === null ? "unplayable-no-words" : "language-unavailable"));
    else if (visit.peek() === began) go(`practice/${id}/learn`);
  };
}

function Reviews({ begin }: { begin: Begin }) {
  const due = useAnswer("due", dueWords)?.value ?? [];
  const button = ([lang, n]: [string, number], index: number) => {
    const language = nameOfLanguage(lang);
    const load = () => wordsToReview(withClueLanguage(lang), t("learn-review-of", { language }));
    return (
      <Button
        look={index === 0 ? "primary" : undefined}
        icon={RotateCcw}
        onClick={() => begin(`review-${lang}`, load)}
      >
        {t("learn-review", { n, language })}
      </Button>
    );
  };
  return <>{due.toSorted(([, a], [, b]) => b - a).map(button)}</>;
}

function OwnLists({ lists, begin }: { lists: ListView[]; begin: Begin }) {
  /** How many lists are shown before the rest are folded away. */
  const FEW = 3;
  const row = ({ list, words }: ListView) => (
    <Row
      key={list.id}
      icon={List}
      label={titleOf(list)}
      note={t("lists-words-in", { n: words, language: nameOfLanguage(list.lang) })}
      onClick={() => begin(list.id, () => listToPractise(list.id))}
    />
  );
  return (
    <>
      <h3>{t("lists-title")}</h3>
      <Rows>
        {lists.slice(0, FEW).map(row)}
        <Row icon={ListPlus} label={t("learn-new")} note={t("learn-new-note")} href="#lists/new/learn" />
      </Rows>
      {lists.length > FEW && (
        <details>
          <summary>{t("missed-more", { n: lists.length - FEW })}</summary>
          <Rows>{lists.slice(FEW).map(row)}</Rows>
        </details>
      )}
    </>
  );
}
