// Loads and formats the Fluent messages of the interface language. A screen that shows one is drawn again
// when the language changes.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { computed, signal } from "@preact/signals";
import type { ValueNames } from "../../generated/messages.js";
import { fetchMessages } from "../engine/files.ts";
import { languageOf, site } from "../engine/site.ts";

/** The id of a message in `locales/`. */
export type Id = keyof ValueNames;
/** The id of a message that takes no values. */
export type PlainId = { [K in Id]: [ValueNames[K]] extends [never] ? K : never }[Id];
/** The values that message `K` takes. */
type Values<K extends Id> = K extends Id ? Record<ValueNames[K], unknown> : never;

/** The messages in use. `hasPages` says whether they include those that the first game does not need. */
const loaded = signal<{ code: string; bundle: FluentBundle; hasPages: boolean } | undefined>(undefined);
let needsPages = false;
/** The language last asked for. A slower reply for an earlier language is discarded. */
let wanted = "";

/** The code of the language in use. */
export const interfaceLanguage = computed(() => loaded.value?.code ?? "");
/** The locale of the language in use, for dates and numbers. */
export const locale = computed(() => loaded.value?.bundle.locales[0] ?? "en");

/**
 * Loads the messages of `chosen`, and returns whether it could. If not, the page keeps its current language
 * or, if it has none yet, starts in the site's.
 * @param chosen Empty for the site's language.
 */
export async function loadMessages(chosen: string): Promise<boolean> {
  try {
    await load(chosen || site.lang);
    return true;
  } catch {
    wanted = loaded.peek()?.code ?? "";
    if (!wanted) await load(site.lang);
    return false;
  }
}

/** Loads the messages that the first game does not use. Scripts that load on demand need them. */
export function loadPageMessages(): Promise<void> {
  needsPages = true;
  return load(wanted);
}

/** @param lang A language without messages gets English. */
async function load(lang: string): Promise<void> {
  const code = languageOf(lang)?.interface ? lang : "en";
  const hasPages = needsPages;
  wanted = code;
  if (code === loaded.peek()?.code && hasPages === loaded.peek()?.hasPages) return;
  const parts = await Promise.all((hasPages ? [code, `${code}-pages`] : [code]).map(fetchMessages));
  if (code !== wanted || hasPages !== needsPages) return load(wanted);
  // The marks that isolate a value's direction would end up in shared results and in file names.
  const bundle = new FluentBundle(languageOf(code)?.interface?.locale ?? code, { useIsolating: false });
  bundle.addResource(new FluentResource(parts.join("\n")));
  document.documentElement.lang = bundle.locales[0];
  loaded.value = { code, bundle, hasPages };
}

/** The text of a message, with its values filled in. */
export function t<K extends Id>(
  id: K,
  ...given: [K] extends [PlainId] ? [values?: object] : [values: Values<K>]
): string {
  const bundle = loaded.value?.bundle;
  const pattern = bundle?.getMessage(id)?.value;
  if (!bundle || !pattern) return id;
  const values = Object.entries(given[0] ?? {}).map(([name, value]) => [name, toFluent(value)]);
  return bundle.formatPattern(pattern, Object.fromEntries(values), []);
}

/** A number is written with no separator of thousands, and a list with commas, as in the terminal. */
function toFluent(value: unknown) {
  if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
  return value instanceof FluentNumber ? value : [value].flat().join(", ");
}

/** Wraps a number so that a message shows it, and chooses its plural form, with two decimal places. */
export function twoPlaces(number: number): FluentNumber {
  return new FluentNumber(number, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

/** A colon with the language's spacing, to follow a label that is drawn apart from its text. */
export function colon(): string {
  return t("game-labelled", { label: "", text: "" });
}
