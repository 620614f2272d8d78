// The backup: every list, class and result in one file.

import { changeSettings } from "../storage/settings.ts";
import { classes } from "./classes.ts";
import { backUp, restore } from "./lesson.ts";
import { lists } from "./lists.ts";
import { causeOf } from "./module.ts";
import { results } from "./results.ts";

/** The size limit for a backup file, which is far more than a browser's storage holds. */
const MOST_BYTES = 20_000_000;

export interface Restored {
  /** How many lists, classes and sets of results were added or completed. */
  added: { lists: number; classes: number; results: number };
  /** The names of the classes and assignments that the backup contradicts, which stay as they are. */
  kept: string[];
}

function storedTexts(withDeletedLists: boolean) {
  const textOf = ({ text }: { text: string }) => text;
  const kept = lists.allAfresh().filter(({ value }) => withDeletedLists || value.list.deleted === null);
  return {
    lists: kept.map(textOf),
    classes: classes.allAfresh().map(textOf),
    results: results.allAfresh().map(textOf),
  };
}

/** Makes the backup's file, and notes the time. */
export function makeBackup(): Blob {
  const file = new Blob([backUp(storedTexts(false))], { type: "application/json" });
  changeSettings({ lastBackup: Date.now() });
  return file;
}

/** Whether the file is one that Letrado wrote for itself, such as a backup, and so holds no word list. */
export async function isOwnFile(file: Blob): Promise<boolean> {
  return /^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"(lists|games)"/.test(await file.slice(0, 100).text());
}

/** @param label What follows the title of a list that comes back as a copy. */
export async function restoreBackup(file: Blob, label: string): Promise<Restored | "newer" | "damaged"> {
  const text = file.size > MOST_BYTES ? "" : await file.text();
  try {
    const [newLists, newClasses, newResults, kept] = restore(text, storedTexts(true), label);
    newLists.forEach((one) => lists.put(...one));
    newClasses.forEach((one) => classes.put(...one));
    newResults.forEach((one) => results.put(...one));
    return {
      added: { lists: newLists.length, classes: newClasses.length, results: newResults.length },
      kept,
    };
  } catch (error) {
    return causeOf(error).kind === "newer" ? "newer" : "damaged";
  }
}

/** Whether there is anything to back up. */
export function hasWork(): boolean {
  return lists.all().length + classes.all().length + results.all().length > 0;
}
