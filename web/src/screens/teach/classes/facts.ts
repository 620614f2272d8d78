// What is said of an assignment under its title.

import type { Results } from "../../../../generated/types.js";
import { shortDate } from "../../../ui/dates.ts";
import { t } from "../../../ui/messages.ts";

type Facts = Pick<Results, "activity" | "isLive" | "time">;

export function placeOf({ isLive }: Facts): string {
  return t(isLive ? "place-live" : "place-homework");
}

/** Its place, activity and date, as far as they are known. */
export function factsOf(facts: Facts): string {
  const { activity, time } = facts;
  const known = [activity && placeOf(facts), activity && t(`mode-${activity}`), time && shortDate(time)];
  return known.filter(Boolean).join(" · ");
}

/** One of its words. Those of homework that was not sent from this browser may be known only by number. */
export function wordOf({ entries }: Results, index: number): string {
  return entries[index]?.word || t("results-word-number", { n: index + 1 });
}
