// The skill of finished games. A review takes a moment, so the latest results are remembered.

import { settings } from "../settings.js";
import { StoredMap } from "../stores.js";
import { askForReview } from "./ask.js";

/** @import { GameReview } from "../../generated/types.js" */

const MOST_KEPT = 300;

/** @type {StoredMap<{ skill: number }>} */
const skills = new StoredMap("skills", MOST_KEPT);

/**
 * Tells a finished game from the others.
 * @param {string} record
 */
export function nameOf(record) {
  const { time, setup } = JSON.parse(record);
  return `${setup.mode}-${time}`;
}

/**
 * A key with any other ending is that of a score that a clock may have cut short, and is passed over.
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
