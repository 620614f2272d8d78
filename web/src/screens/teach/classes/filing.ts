// What the teacher can decide about a name or a result. Each says what it did, and offers to undo it.

import type { Class, NameQuestion, QuestionedResult, RosterError } from "../../../../generated/types.js";
import { changeClass } from "../../../engine/classes.ts";
import { attempt } from "../../../engine/module.ts";
import { randomNumber } from "../../../engine/random.ts";
import { changeResults, resultsOf } from "../../../engine/results.ts";
import { t } from "../../../ui/messages.ts";
import { flash } from "../../../ui/notices.ts";

export function nameOf({ pupils }: Class, id: number): string {
  return pupils.find((pupil) => pupil.id === id)?.name ?? "";
}

/** Remembers whose each name is. */
export function match(roster: Class, pairs: [pupil: number, name: string][]) {
  const [[pupil, name]] = pairs;
  const news =
    pairs.length > 1
      ? t("match-done-all", { n: pairs.length })
      : t("match-done", { name, pupil: nameOf(roster, pupil) });
  const [edits, undoing] = [pairs.map((match) => ({ match })), pairs.map(([, unmatch]) => ({ unmatch }))];
  changeClass(roster.id, edits);
  flash(news, () => changeClass(roster.id, undoing));
}

/** Adds pupils with these names to the roster. */
export function enrol({ id }: Class, names: string[]) {
  const added = names.map((name): [number, string] => [randomNumber(), name]);
  const [edits, undoing] = [added.map((add) => ({ add })), added.map(([remove]) => ({ remove }))];
  const { cause } = attempt<void, RosterError>(() => changeClass(id, edits));
  if (cause) flash(t(`roster-${cause.kind}`, cause));
  else flash(t("match-added", { names }), () => changeClass(id, undoing));
}

/** Gives one result to a pupil. If it is that pupil's own second result, it takes the place of the first. */
export function give(
  roster: Class,
  { name, likely, result }: NameQuestion & { result: QuestionedResult },
  to: number,
) {
  const { assignment, score, first } = result;
  const pupil = nameOf(roster, to);
  if (first !== null && likely[0] === to) {
    changeResults(assignment, { removed: [first, true] });
    return flash(t("match-replaced", { pupil }), () =>
      changeResults(assignment, { removed: [first, false] }),
    );
  }
  const unshare = first === null ? undefined : share(roster, name, likely[0], to);
  changeResults(assignment, { give: [score.id, to] });
  flash(t("match-given", { pupil }), () => {
    changeResults(assignment, { give: [score.id, null] });
    unshare?.();
  });
}

/** Notes that another pupil has used the owner's name, and returns what undoes that. The owner keeps their results. */
function share({ id }: Class, name: string, owner: number, other: number) {
  for (const { value } of resultsOf(id)) changeResults(value.id, { claim: [owner, name] });
  changeClass(id, [{ share: [other, name] }]);
  return () => changeClass(id, [{ match: [owner, name] }]);
}

export function removeResult(assignment: string, id: number, name: string) {
  const mark = (isRemoved: boolean) => changeResults(assignment, { removed: [id, isRemoved] });
  mark(true);
  flash(t("results-removed", { name }), () => mark(false));
}
