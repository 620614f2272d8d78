// The player's local date, as the daily puzzles count it.

import { signal } from "@preact/signals";

const DAY_MS = 86_400_000;

/**
 * A local date in days since 1970. Only the calendar date counts, so days of 23 or 25 hours are days like any
 * other.
 */
export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/** Today's date in days since 1970. It changes within a second of midnight. */
export const currentDay = signal(dayOf(new Date()));

setInterval(() => (currentDay.value = dayOf(new Date())), 1000);
