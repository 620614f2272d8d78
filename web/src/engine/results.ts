// The results of every assignment that the teacher has set, whichever way they came.

import type { Assignment, Collected, Gradebook, ResultsEdit, ResultsSummary } from "../../generated/types.js";
import { Documents, type Stored } from "../storage/documents.ts";
import { askToPersist } from "../storage/local.ts";
import { classes, findClass } from "./classes.ts";
import { OpenResults, collectResults, editResults, findWords, gradebook, homeworkResults } from "./lesson.ts";
import { myLists } from "./lists.ts";
import { randomNumber } from "./random.ts";

/** Stands for "all" where a number of columns or of words is asked for. */
export const ALL = 2 ** 31;

/** The summary of stored results, with all of them as the lesson module holds them. */
type Opened = ResultsSummary & { whole: OpenResults };

function openResults(text: string): Opened {
  const whole = new OpenResults(text);
  return { ...whole.summary(), whole };
}

export const results = new Documents("results", openResults);

export function changeResults(id: string, ...edits: ResultsEdit[]) {
  results.change(id, (text) => editResults(text, edits));
}

/** The results that belong to a class. With null, those that belong to no class that is stored. */
export function resultsOf(classId: string | null): Stored<Opened>[] {
  const known = new Set(classes.all().map(({ value }) => value.id));
  const classOf = ({ class: id }: ResultsSummary) => (id && known.has(id) ? id : null);
  return results.all().filter(({ value }) => classOf(value) === classId);
}

/** Sets `stored` results against the roster of a class. */
export function gradebookOf(
  classId: string | null,
  stored: Stored<Opened>[],
  mostColumns = ALL,
  mostWords = ALL,
): Gradebook {
  const roster = classId ? classes.get(classId)?.text : undefined;
  const handles = stored.map(({ value }) => value.whole.share());
  return gradebook(roster, handles, mostColumns, mostWords);
}

/** Notes homework that is sent as a link, and returns the id of its results. Throws a `ListError`. */
export function setHomework(assignment: Assignment, classId: string | null): string {
  const text = editResults(homeworkResults(assignment, randomNumber(), Date.now()), [{ class: classId }]);
  const { id } = openResults(text);
  results.put(id, text);
  askToPersist();
  return id;
}

/**
 * Adds every result that is linked in `text`.
 * @param classId The class for results whose homework this browser does not know.
 */
export function collect(text: string, classId: string | null): Collected {
  const stored = results.allAfresh().map((one) => one.text);
  const [collected, touched] = collectResults(text, stored, Date.now());
  for (const [id, changed] of touched) {
    const isNew = !results.get(id);
    results.put(id, isNew && findClass(classId) ? editResults(changed, [{ class: classId }]) : changed);
  }
  findMissingWords();
  if (touched.length > 0) askToPersist();
  return collected;
}

/** Looks among the lists for the words of homework that was not sent from this browser. */
export function findMissingWords() {
  for (const { value } of results.all().filter(({ value }) => value.lacksWords)) {
    const lists = myLists().map(({ list }) => list);
    results.change(value.id, (text) => findWords(text, lists));
  }
}

/** Deletes a class, with its results. */
export function deleteClass(id: string) {
  for (const { value } of resultsOf(id)) results.remove(value.id);
  classes.remove(id);
}
