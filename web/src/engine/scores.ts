// The skill and luck of finished games. A review takes a moment, so the latest scores are stored.

import type { Scores } from "../../generated/types.js";
import { settings } from "../storage/settings.ts";
import { StoredMap } from "../storage/stored-map.ts";
import { askForReview } from "./coach.ts";
import { nameOf } from "./history.ts";

const MOST_KEPT = 300;

const stored = new StoredMap<Scores>("skills", MOST_KEPT);

/**
 * The key of a game's stored scores. Scores stored under a key with any other ending were worked out by
 * another method than the review's, so they are never read.
 */
function keyOf(record: string) {
  return nameOf(record) + (settings.peek().everyWord ? "-all-2" : "-familiar-2");
}

/** A game's scores, or nothing if the coach failed. */
export async function scoresOf(record: string): Promise<Scores | undefined> {
  const key = keyOf(record);
  const known = stored.all().get(key);
  if (known) return known;
  const { result } = await askForReview(record);
  const scores = result && ("grid" in result ? result.grid : result.hangman).scores;
  if (scores) stored.set(key, scores);
  return scores;
}
