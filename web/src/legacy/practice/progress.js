// The log of practice answers, and the progress that it shows on a list's words.

import { dayOf } from "../../engine/days.ts";
import { causeOf } from "../../engine/module.ts";
import { loadLesson, Progress } from "../../engine/lesson.ts";
import { answerLog } from "../../storage/records.ts";
import { report } from "../../storage/trouble.ts";

/** @import { Assignment } from "../../../generated/types.js" */

/** @type {Promise<Progress> | undefined} */
let loading;

export async function loadProgress() {
  await loadLesson();
  return (loading ??= read());
}

async function read() {
  const progress = new Progress();
  const take = (/** @type {string[]} */ records) => {
    for (const record of records) {
      try {
        progress.add(record);
      } catch (error) {
        report(causeOf(error).kind === "newer" ? "newer" : "damaged");
      }
    }
  };
  answerLog.onNew(take);
  take(await answerLog.read(""));
  return progress;
}

/** @param {string} record */
export async function keepAnswer(record) {
  void answerLog.add([record]);
  (await loadProgress()).add(record);
}

/**
 * @param {Assignment} assignment
 * @returns {Promise<import("../../../generated/types.js").Counts>}
 */
export async function countsOf(assignment) {
  return (await loadProgress()).counts(assignment, dayOf(new Date()));
}
