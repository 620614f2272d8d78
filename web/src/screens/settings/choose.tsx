// Changing a setting that may need files from the network. If they cannot be had, the change is taken back.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { fetchWords } from "../../engine/files.ts";
import { languageName, wordLanguage } from "../../engine/site.ts";
import { DEFAULTS, type Settings, changeSettings, settings } from "../../storage/settings.ts";
import { loadMessages, t } from "../../ui/messages.ts";
import { dialog } from "../../ui/navigation.ts";
import { flash } from "../../ui/notices.ts";

/** Why the last choice was taken back, for the dialog in which it was made. */
const problem = signal("");

export async function choose(changes: Partial<Settings>) {
  const before = settings.peek();
  problem.value = "";
  changeSettings(changes);
  const missing = await unlessLeaving(missingFor(changes));
  // A later choice has replaced this one meanwhile.
  const names = Object.keys(changes) as (keyof Settings)[];
  if (!missing || names.some((name) => settings.peek()[name] !== changes[name])) return;
  changeSettings(Object.fromEntries(names.map((name) => [name, before[name]])));
  if (dialog.peek()) problem.value = missing;
  else flash(missing);
}

/** Gives no result once the page is being left. That cancels its requests, which says nothing of the network. */
async function unlessLeaving<Result>(work: Promise<Result>): Promise<Result | undefined> {
  let isLeaving = false;
  const leave = () => void (isLeaving = true);
  addEventListener("beforeunload", leave);
  const result = await work;
  removeEventListener("beforeunload", leave);
  return isLeaving ? undefined : result;
}

/** Fetches what the changes need, and returns a message that names the choice whose files did not come. */
async function missingFor(changes: Partial<Settings>) {
  if (changes.interface && !(await loadMessages(changes.interface))) {
    return t("needs-network-menus", { language: languageName(changes.interface) });
  }
  if (!changes.words && !changes.gridSize) return undefined;
  const [lang, size] = [wordLanguage(), settings.peek().gridSize];
  const has = (list: string) =>
    fetchWords(lang, list).then(
      () => true,
      () => false,
    );
  const [hasWords, hasSize] = await Promise.all([
    has("accepted"),
    size === DEFAULTS.gridSize || has(`accepted-${size}`),
  ]);
  if (!hasWords) return t("needs-network-words", { language: languageName(lang) });
  return hasSize ? undefined : t("needs-network-size", { n: size, language: languageName(lang) });
}

export function ChoiceProblem() {
  useLayoutEffect(() => () => void (problem.value = ""), []);
  return (
    <p class="waiting problem" aria-live="polite">
      {problem.value}
    </p>
  );
}
