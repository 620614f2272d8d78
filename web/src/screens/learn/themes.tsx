// The themes of a language, as cards to choose among, and the choice of the language of their clues.

import type { ThemeProgress } from "../../../generated/types.js";
import { type Languages, themesOf } from "../../engine/courses.ts";
import { languageChoices } from "../../engine/site.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Option, Select } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { languageMenu } from "../../ui/names.ts";
import { Picture } from "../../ui/picture.tsx";
import { once } from "../../ui/taps.ts";

/** The codes and names of the languages that have themes. */
export function themeLanguages(): [string, string][] {
  const codes = languageChoices("words").map(([code]) => code);
  return languageMenu(codes[0]).filter(([code]) => codes.includes(code));
}

/** The words' language with that of their clues, which is the interface's until another is chosen. */
export function withClueLanguage(lang: string): Languages {
  const known = [settings.value.clueLanguage, interfaceLanguage.value];
  const clueLang = known.find((code) => themeLanguages().some(([other]) => other === code));
  return { lang, clueLang: clueLang ?? lang };
}

export function ClueLanguage({ lang, clueLang }: Languages) {
  return (
    <Option
      label={t("learn-clues-in")}
      note={t(lang === clueLang ? "learn-by-meanings" : "learn-by-translations")}
    >
      <Select
        name="clue-language"
        label={t("learn-clues-in")}
        value={clueLang}
        choices={themeLanguages()}
        onChange={(clueLanguage) => changeSettings({ clueLanguage })}
      />
    </Option>
  );
}

interface ThemeCardsProps {
  languages: Languages;
  onChoose: (theme: string) => unknown;
  showsProgress?: boolean;
}

export function ThemeCards({ languages, onChoose, showsProgress }: ThemeCardsProps) {
  const themes = useAnswer(`${languages.lang} ${languages.clueLang}`, () => themesOf(languages))?.value;
  return (
    <div class="themes" role="group" aria-label={t("lists-themes")} aria-busy={!themes}>
      {themes?.map((theme) => (
        <button
          key={theme.id}
          type="button"
          data-theme-id={theme.id}
          onClick={once(() => onChoose(theme.id))}
        >
          {theme.picture && <Picture code={theme.picture} />}
          <span>
            <b lang={languages.clueLang}>{theme.name}</b>{" "}
            <Standing theme={theme} showsProgress={showsProgress} />
          </span>
        </button>
      ))}
    </div>
  );
}

function Standing({ theme: { counts }, showsProgress }: { theme: ThemeProgress; showsProgress?: boolean }) {
  const [met, total] = [counts.learning + counts.known, counts.new + counts.learning + counts.known];
  if (!showsProgress || met === 0) return <span class="muted">{t("lists-words", { n: total })}</span>;
  return (
    <>
      <span class="muted">{t("report-out-of", { n: met, total })}</span>
      <progress max={total} value={met} aria-hidden="true" />
    </>
  );
}
