// The skill scores of finished games. A review takes a moment, so the latest scores are stored.

import { settings } from "../settings.js";
import { StoredMap } from "../stores.js";
import { askForReview } from "./ask.js";

/** @import { GameReview } from "../../generated/types.js" */

const MOST_KEPT = 300;

/** @type {StoredMap<{ skill: number }>} */
const skills = new StoredMap("skills", MOST_KEPT);

/**
 * A name that identifies a finished game: its mode and its time.
 * @param {string} record
 */
export function nameOf(record) {
  const { time, setup } = JSON.parse(record);
  return `${setup.mode}-${time}`;
}

/**
 * The key of a game's stored score. Scores stored under a key with any other ending may come from a search
 * that a time limit cut short, so they are never read.
 * @param {string} record
 */
function keyOf(record) {
  return nameOf(record) + (settings.everyWord ? "-all" : "-familiar");
}

/**
 * @param {string} record
 * @param {GameReview} review
 */
export function keepSkill(record, review) {
  const { skill } = ("grid" in review ? review.grid : review.hangman).scores;
  skills.set(keyOf(record), { skill });
  return skill;
}

/**
 * @param {string} record
 * @returns {Promise<number | undefined>} Nothing if the coach failed.
 */
export async function skillOf(record) {
  const known = skills.all().get(keyOf(record));
  if (known) return known.skill;
  const { result } = await askForReview(record);
  return result && keepSkill(record, result);
}
