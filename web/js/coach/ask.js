// Questions to the coach's worker, which starts when it is first needed.

import { siteUrl } from "../files.js";
import { explain, t } from "../messages.js";

/** @import { Hint, Review } from "../types.js" */

/**
 * @template T
 * @typedef {{ result?: T, problem?: string }} Answer The problem is a message for the player.
 */

/** How long the search may prove for. Setting up, and making do afterwards, come on top. */
const SEARCH_MS = { hints: 120, review: 1200 };

/** @type {Worker | undefined} */
let worker;

/** @type {(record: string) => Promise<Answer<Hint[]>>} */
export const askForHints = (record) => askCoach("hints", record);

/** @type {(record: string) => Promise<Answer<Review>>} */
export const askForReview = (record) => askCoach("review", record);

/**
 * @template T
 * @param {"hints" | "review"} ask
 * @param {string} record
 * @returns {Promise<Answer<T>>}
 */
function askCoach(ask, record) {
  const coach = (worker ??= new Worker(siteUrl("bundle/workers-coach.js"), { type: "module" }));
  const { port1, port2 } = new MessageChannel();
  coach.postMessage({ ask, record, milliseconds: SEARCH_MS[ask] }, [port2]);
  return new Promise((resolve) => {
    const fail = () => {
      // A fresh worker may do better next time, once the connection is back.
      coach.terminate();
      if (worker === coach) worker = undefined;
      resolve({ problem: t("hint.unavailable") });
    };
    coach.addEventListener("error", fail);
    port1.onmessage = ({ data: { result, refusal } }) => {
      if (result) resolve({ result });
      else if (refusal) resolve({ problem: explain("coach", refusal) });
      else fail();
    };
  });
}
