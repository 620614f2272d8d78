// The results that are in no pupil's row. The teacher says whose they are.

import type { Class, NameQuestion } from "../../../../generated/types.js";
import { results } from "../../../engine/results.ts";
import { Button } from "../../../ui/button.tsx";
import { type Choices, Select } from "../../../ui/controls.tsx";
import { t } from "../../../ui/messages.ts";
import { titleOf } from "../../../ui/names.ts";
import { enrol, give, match, nameOf, removeResult } from "./filing.ts";
import { Percent } from "./score.tsx";

export function Matching({ roster, questions }: { roster: Class; questions: NameQuestion[] }) {
  if (questions.length === 0) return null;
  const unknown = questions.filter(({ result }) => !result);
  const names = unknown.map(({ name }) => name);
  const suggested = unknown.flatMap(({ name, likely }): [number, string][] =>
    likely.length === 1 ? [[likely[0], name]] : [],
  );
  return (
    <section class="card matching">
      <h3>{t("match-title", { n: questions.length })}</h3>
      <div class="buttons">
        {suggested.length > 1 && (
          <Button onClick={() => match(roster, suggested)}>
            {t("match-accept-all", { n: suggested.length })}
          </Button>
        )}
        {roster.pupils.length === 0 && names.length > 1 && (
          <Button onClick={() => enrol(roster, names)}>{t("match-add-all")}</Button>
        )}
      </div>
      {questions.map((question) => (
        <Question key={`${question.name} ${question.result?.score.id}`} roster={roster} question={question} />
      ))}
    </section>
  );
}

function Question({ roster, question }: { roster: Class; question: NameQuestion }) {
  const { name, likely, result } = question;
  const isSecond = result !== null && result.first !== null;
  const choices: Choices<string | number> = [
    ["", t("match-who")],
    ...roster.pupils.map(({ id, name }) => [id, name] as const),
    result ? ["remove", t("results-remove")] : ["add", t("match-add")],
  ];
  const choose = (choice: string | number) => {
    if (choice === "add") enrol(roster, [name]);
    else if (choice === "remove" && result) removeResult(result.assignment, result.score.id, name);
    else if (typeof choice !== "number") return;
    else if (result) give(roster, { ...question, result }, choice);
    else match(roster, [[choice, name]]);
  };
  const title = titleOf(results.get(result?.assignment ?? "")?.value ?? { title: "" });
  return (
    <div class="entry">
      <span>
        <b>
          {name} {result && <Percent percent={result.score.percent} />}
        </b>{" "}
        <span class="muted">
          {result ? t(isSecond ? "match-second" : "match-shared", { title }) : t("match-unknown")}
        </span>
      </span>
      {likely.map((pupil) => (
        <Button look="small" onClick={() => choose(pupil)}>
          {isSecond ? t("match-replace") : t("match-is", { name: nameOf(roster, pupil) })}
        </Button>
      ))}
      <Select name="pupil" label={t("match-who-is", { name })} value="" choices={choices} onChange={choose} />
    </div>
  );
}
