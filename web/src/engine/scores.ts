// The skill and luck of finished games. A review takes a moment, so the latest scores are stored.

import type { Scores } from "../../generated/types.js";
import { settings } from "../storage/settings.ts";
import { StoredMap } from "../storage/stored-map.ts";
import { askForReview } from "./coach.ts";
import { nameOf } from "./history.ts";

const MOST_KEPT = 300;

/** Version 0.1.1 stored the skill alone. */
const stored = new StoredMap<{ skill: number; luck?: number | null }>("skills", MOST_KEPT);

/**
 * The key of a game's stored scores. Scores stored under a key with any other ending may come from a search
 * that a time limit cut short, so they are never read.
 */
function keyOf(record: string) {
  return nameOf(record) + (settings.peek().everyWord ? "-all" : "-familiar");
}

/** A game's scores, or nothing if the coach failed. */
export async function scoresOf(record: string): Promise<Scores | undefined> {
  const key = keyOf(record);
  const known = stored.all().get(key);
  if (known?.luck !== undefined) return { skill: known.skill, luck: known.luck };
  const { result } = await askForReview(record);
  const scores = result && ("grid" in result ? result.grid : result.hangman).scores;
  if (scores) stored.set(key, scores);
  return scores;
}
