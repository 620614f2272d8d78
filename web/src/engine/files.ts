// The site's configuration, words and messages.

import type { LanguageInfo } from "../../generated/types.js";
import { fetchFile } from "./transport/network.ts";

/** What the host of the site chose. */
export interface Config {
  lang: string;
  /** Whether the host's own list replaces the bundled secrets. */
  own: boolean;
  /** Whether a server is behind the site. */
  rooms: boolean;
  /** The site that links point to if nobody else can reach this page's own address. */
  linksTo: string | null;
  /** The paths of the word files. */
  words: string[];
  languages: LanguageInfo[];
}

/** @param path The path from the site's root. */
async function fetchText(path: string) {
  return (await fetchFile(path)).text();
}

/**
 * Fetches and expands a word list. Each line of the file starts with a digit, which says how many characters
 * of the previous word to repeat.
 * @param path The path from the site's root.
 */
async function fetchList(path: string) {
  let word = "";
  const lines = (await fetchText(path)).trimEnd().split("\n");
  return lines.map((line) => (word = word.slice(0, Number(line[0])) + line.slice(1))).join("\n");
}

/** The word files that have been asked for, by path. One that fails is forgotten, and so is tried again. */
const wordFiles = new Map<string, Promise<string>>();

/**
 * One of a language's lists, or its `meanings` or `clues`.
 * @returns Nothing if the site has no such file.
 */
export async function fetchWords(lang: string, name: string): Promise<string | undefined> {
  const path = (await config).words.find((path) => path.startsWith(`words/${lang}/${name}.`));
  if (!path) return undefined;
  const request = wordFiles.get(path) ?? (path.endsWith(".tsv") ? fetchText(path) : fetchList(path));
  wordFiles.set(path, request);
  try {
    return inUse(path, await request);
  } catch (error) {
    wordFiles.delete(path);
    throw error;
  }
}

/** The Fluent text of one file of messages. */
export async function fetchMessages(name: string) {
  const path = `messages/${name}.txt`;
  return inUse(path, await fetchText(path));
}

/**
 * The optional files that this page has used, which the service worker must cache too. `events` fires "use"
 * each time a path is added.
 */
export const used = { paths: new Set<string>(), events: new EventTarget() };

export function markInUse(path: string) {
  if (used.paths.has(path) || !/^(words|messages)\/|coach-plain|documents_bg|^guide/.test(path)) return;
  used.paths.add(path);
  used.events.dispatchEvent(new Event("use"));
}

function inUse(path: string, content: string) {
  markInUse(path);
  return content;
}

export const config: Promise<Config> = fetchText("config.json").then(JSON.parse);
