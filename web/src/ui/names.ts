// What to call a list, an activity and a language.

import type { Choices } from "../../generated/types.js";
import { languageChoices } from "../engine/site.ts";
import { locale, t } from "./messages.ts";

export function titleOf({ title }: { title: string }): string {
  return title.trim() || t("lists-untitled");
}

/** What players do in an activity, in one sentence. */
export function aboutActivity({ activity, earlyReaders }: Choices): string {
  const asksByClue = activity === "spelling" || activity === "choice";
  return t(earlyReaders && asksByClue ? `activity-early-${activity}` : `activity-${activity}`);
}

/** A language's name in the interface's language, as it stands inside a sentence. */
export function nameOfLanguage(code: string): string {
  return new Intl.DisplayNames(locale.value, { type: "language" }).of(code) ?? code;
}

/**
 * The codes and names of all languages, sorted for a menu.
 * @param current A language to include even if it has no folder.
 */
export function languageMenu(current: string): [string, string][] {
  const codes = new Set([...languageChoices("all").map(([code]) => code), current]);
  const capitalised = (name: string) => name[0].toLocaleUpperCase(locale.value) + name.slice(1);
  const named = [...codes].map((code): [string, string] => [code, capitalised(nameOfLanguage(code))]);
  return named.sort(([, a], [, b]) => a.localeCompare(b, locale.value));
}
