// Questions to the coach's worker, which starts when it is first needed.

import * as engine from "../engine.js";
import { siteUrl } from "../files.js";
import { explain, t } from "../messages.js";

/** How long the search may prove for. Setting up, and making do afterwards, come on top. */
const SEARCH_MS = { advise: 120, review: 1200 };

/** @type {Worker | undefined} */
let worker;

/**
 * @param {"advise" | "review"} ask
 * @param {string} record
 * @returns {Promise<any>} Rejects with an error whose message is for the player.
 */
export function askCoach(ask, record) {
  const { setup } = engine.view(record);
  // The coach reasons over the list itself, not over a day's schedule.
  const lists = engine.lists({ ...setup, puzzle: undefined });
  const coach = (worker ??= new Worker(siteUrl("bundle/workers-coach.js"), { type: "module" }));
  const { port1, port2 } = new MessageChannel();
  coach.postMessage({ ask, record, lang: setup.lang, lists, milliseconds: SEARCH_MS[ask] }, [port2]);
  return new Promise((resolve, reject) => {
    const fail = () => {
      // A fresh worker may do better next time, once the connection is back.
      coach.terminate();
      if (worker === coach) worker = undefined;
      reject(new Error(t("hint.unavailable")));
    };
    coach.onerror = fail;
    port1.onmessage = ({ data: { result, refusal } }) => {
      if (result) resolve(result);
      else if (refusal) reject(new Error(explain("coach", refusal)));
      else fail();
    };
  });
}
