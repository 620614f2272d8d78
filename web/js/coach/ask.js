// Asks the coach's worker for hints, reviews and trends.

import { Background } from "../background.js";
import { t, withMessages } from "../messages.js";
import { settings } from "../settings.js";

/** @import { GameReview, GridHint, Hint, GridReview, Trend, ExternalGame, ExternalGameError } from "../../generated/types.js" */

/**
 * @template T
 * @typedef {{ result?: T, problem?: string }} Answer The problem is a message for the player.
 */

/**
 * How long the coach may search to prove a hint. Its setup, and its fallback when time runs out, take extra
 * time. A review has no time limit, so that a game has the same score on every device.
 */
const SEARCH_MS = { hints: 130, help: 2000 };

const coach = new Background("coach");

/** @type {(record: string, own?: string) => Promise<Answer<Hint[]>>} */
export const askForHints = (game, own) =>
  askCoach({ ask: "hints", game, own, milliseconds: SEARCH_MS.hints });

/** @type {(record: string, own?: string) => Promise<Answer<GameReview>>} */
export const askForReview = (game, own) => askCoach({ ask: "review", game, own });

/** @type {(typed: ExternalGame) => Promise<Answer<{ hint: GridHint } | { review: GridReview }>>} */
export const askForHelp = (typed) =>
  askCoach({ ask: "help", game: JSON.stringify(typed), milliseconds: SEARCH_MS.help });

/** @type {() => Promise<Answer<number>>} */
export const askForTrendGames = () => askCoach({ ask: "trend-games" });

/** @type {(skills: number[]) => Promise<Answer<Trend>>} */
export const askForTrend = (skills) => askCoach({ ask: "trend", skills });

/**
 * @template T
 * @param {object} question A `Question` of workers/coach.js. Its `own` field holds the words of one of
 *   "my lists".
 * @returns {Promise<Answer<T>>}
 */
async function askCoach(question) {
  /** @type {import("../background.js").Reply<T, ExternalGameError>} */
  const { result, refusal } = await coach.ask({ ...question, everyWord: settings.everyWord });
  if (result) return { result };
  const wording = refusal && (await withMessages(import("./refusal.js")).catch(() => undefined));
  return { problem: refusal && wording ? wording.whyRefused(refusal) : t("hint-unavailable") };
}
