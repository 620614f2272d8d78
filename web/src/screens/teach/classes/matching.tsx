// The results whose names are not on the roster. The teacher says once whose each name is.

import type { Class, ClassEdit, PupilRow, RosterError } from "../../../../generated/types.js";
import { changeClass } from "../../../engine/classes.ts";
import { attempt } from "../../../engine/module.ts";
import { randomNumber } from "../../../engine/random.ts";
import { changeResults } from "../../../engine/results.ts";
import { Button } from "../../../ui/button.tsx";
import { type Choices, Select } from "../../../ui/controls.tsx";
import { t } from "../../../ui/messages.ts";
import { flash } from "../../../ui/notices.ts";

interface MatchingProps {
  roster: Class;
  rows: PupilRow[];
}

export function Matching({ roster, rows }: MatchingProps) {
  const strangers = rows.filter(({ pupil }) => pupil === null);
  if (strangers.length === 0) return null;
  const likely = strangers.flatMap(({ name, likely }): [number, string][] =>
    likely === null ? [] : [[likely, name]],
  );
  const newcomers = strangers.filter(({ secondResults }) => secondResults.length === 0);
  return (
    <section class="card matching">
      <h3>{t("match-title", { n: strangers.length })}</h3>
      {strangers.map((row) => (
        <Stranger key={row.name} roster={roster} row={row} />
      ))}
      <div class="buttons">
        {likely.length > 1 && (
          <Button onClick={() => match(roster, likely)}>{t("match-accept-all", { n: likely.length })}</Button>
        )}
        {roster.pupils.length === 0 && newcomers.length > 1 && (
          <Button onClick={() => enrol(roster, newcomers)}>{t("match-add-all")}</Button>
        )}
      </div>
    </section>
  );
}

function Stranger({ roster, row }: { roster: Class; row: PupilRow }) {
  const { name, likely, secondResults } = row;
  const isSecond = secondResults.length > 0;
  const choices: Choices<string | number> = [
    ["", t("match-who")],
    ...roster.pupils.map(({ id, name }) => [id, name] as const),
    isSecond ? ["remove", t("results-remove")] : ["add", t("match-add")],
  ];
  const choose = (choice: string | number) => {
    if (choice === "add") enrol(roster, [row]);
    else if (choice === "remove") removeResults(secondResults, name);
    else if (typeof choice !== "number") return;
    else if (isSecond) give(roster, secondResults, choice);
    else match(roster, [[choice, name]]);
  };
  return (
    <div class="entry">
      <span>
        <b>{name}</b> {isSecond && <span class="muted">{t("match-second")}</span>}
      </span>
      {likely !== null && (
        <Button look="small" onClick={() => choose(likely)}>
          {t("match-is", { name: nameOf(roster, likely) })}
        </Button>
      )}
      <Select name="pupil" label={t("match-who-is", { name })} value="" choices={choices} onChange={choose} />
    </div>
  );
}

function nameOf({ pupils }: Class, id: number) {
  return pupils.find((pupil) => pupil.id === id)?.name ?? "";
}

function match(roster: Class, pairs: [pupil: number, name: string][]) {
  const [[pupil, name]] = pairs;
  const news =
    pairs.length > 1
      ? t("match-done-all", { n: pairs.length })
      : t("match-done", { name, pupil: nameOf(roster, pupil) });
  changeClass(
    roster.id,
    pairs.map((match) => ({ match })),
  );
  flash(news, () =>
    changeClass(
      roster.id,
      pairs.map(([, unmatch]) => ({ unmatch })),
    ),
  );
}

function enrol({ id }: Class, rows: PupilRow[]) {
  const added = rows.map(({ name }): [number, string] => [randomNumber(), name]);
  const { cause } = attempt<void, RosterError>(() =>
    changeClass(
      id,
      added.map((add): ClassEdit => ({ add })),
    ),
  );
  if (cause) return flash(t(`roster-${cause.kind}`, cause));
  flash(t("match-added", { names: rows.map(({ name }) => name) }), () =>
    changeClass(
      id,
      added.map(([remove]) => ({ remove })),
    ),
  );
}

/** Gives these very results to a pupil. Their name is another pupil's, so it is not remembered. */
function give(roster: Class, given: [string, number][], pupil: number) {
  const giveTo = (to: number | null) =>
    given.forEach(([results, id]) => changeResults(results, { give: [id, to] }));
  giveTo(pupil);
  flash(t("match-given", { pupil: nameOf(roster, pupil) }), () => giveTo(null));
}

/** @param removed Each result's assignment and id. */
export function removeResults(removed: [string, number][], name: string) {
  const mark = (isRemoved: boolean) =>
    removed.forEach(([results, id]) => changeResults(results, { removed: [id, isRemoved] }));
  mark(true);
  flash(t("results-removed", { name }), () => mark(false));
}
