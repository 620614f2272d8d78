// Dates, as the interface's language writes them and as a date field holds them.

import { computed } from "@preact/signals";
import { locale } from "./messages.ts";

export const DAY_MS = 86_400_000;

export function longDate(time: number): string {
  return new Date(time).toLocaleDateString(locale.value, { dateStyle: "long" });
}

/** A format takes long to make, and a class's screen writes many dates. */
const shortFormats = computed(() => {
  const format = (year?: "numeric") =>
    new Intl.DateTimeFormat(locale.value, { day: "numeric", month: "short", year });
  return { thisYear: format(), otherYears: format("numeric") };
});

/** The day and the month, and the year too if it is not this one. */
export function shortDate(time: number): string {
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return shortFormats.value[isThisYear ? "thisYear" : "otherYears"].format(time);
}

/** "Today", "yesterday", or how many days ago. */
export function daysAgo(time: number): string {
  const days = Math.round((endOfDay(dayText(time)) - endOfDay(dayText(Date.now()))) / DAY_MS);
  return new Intl.RelativeTimeFormat(locale.value, { numeric: "auto" }).format(days, "day");
}

/** The local day of `time`, as `YYYY-MM-DD`. */
export function dayText(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param day A day as `YYYY-MM-DD`. */
export function endOfDay(day: string): number {
  return new Date(`${day}T23:59:59`).getTime();
}
