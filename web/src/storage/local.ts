// Texts in localStorage, under Letrado's prefix. Nothing here throws: a failure is reported as trouble.

import { signal } from "@preact/signals";
import { noteSaved, noteUnsaved, reportError } from "./trouble.ts";

const PREFIX = "letrado.";

/** The text stored under `name`, if there is one and storage can be read. */
export function readText(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

/** Stores a text, or removes it when `text` is null. Returns whether that worked. */
export function writeText(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
  } catch (error) {
    noteUnsaved(name, error);
    return false;
  }
  noteSaved(name);
  return true;
}

/** The rest of each stored name that begins with `start`. */
export function namesAfter(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch (error) {
    reportError(error);
    return [];
  }
}

/** Calls `listener` when another tab may have stored something. Returns a function that stops this. */
export function onOtherTab(listener: () => void): () => void {
  // A tab that was asleep missed the storage events.
  const wake = () => document.hidden || listener();
  addEventListener("storage", listener);
  document.addEventListener("visibilitychange", wake);
  return () => {
    removeEventListener("storage", listener);
    document.removeEventListener("visibilitychange", wake);
  };
}

let askedToPersist = false;

/** Whether the browser has promised not to erase the site's storage. Undefined until it has been asked. */
export const isPersistent = signal<boolean | undefined>(undefined);

/** Asks the browser not to erase the site's storage. Over plain HTTP there is no way to ask. */
export function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  // Firefox leaves the question open until the user answers, so no promise is assumed meanwhile.
  const ask = async () => {
    isPersistent.value = await navigator.storage.persisted();
    isPersistent.value = await navigator.storage.persist();
  };
  ask().catch(() => (isPersistent.value = false));
}
