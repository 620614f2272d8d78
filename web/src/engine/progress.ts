// The log of practice answers, and the progress that it shows on a list's words.

import type { Assignment, Counts } from "../../generated/types.js";
import { answerLog } from "../storage/records.ts";
import { report } from "../storage/trouble.ts";
import { dayOf } from "./days.ts";
import { Practice, Progress, loadLesson } from "./lesson.ts";
import { causeOf } from "./module.ts";
import { randomSeed } from "./random.ts";
import { sittings } from "./stored-objects.ts";

let loading: Promise<Progress> | undefined;

export async function loadProgress(): Promise<Progress> {
  await loadLesson();
  return (loading ??= read());
}

async function read() {
  const progress = new Progress();
  const take = (records: string[]) => {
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

export async function keepAnswer(record: string) {
  void answerLog.add([record]);
  (await loadProgress()).add(record);
}

export async function countsOf(assignment: Assignment): Promise<Counts> {
  return (await loadProgress()).counts(assignment, dayOf(new Date()));
}

/** Starts a sitting that is not homework, from the learner's progress so far. */
export async function beginSitting(id: string, assignment: Assignment) {
  sittings.put(id, Practice.start(assignment, await loadProgress(), dayOf(new Date()), randomSeed()));
}
