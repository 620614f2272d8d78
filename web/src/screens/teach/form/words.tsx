// The form's second question: how many words, and which. It names every word that the activity cannot use.

import { Dices } from "lucide-preact";
import type { Edit, Pick, RowProblem } from "../../../../generated/types.js";
import { changeList } from "../../../engine/lists.ts";
import { randomNumber } from "../../../engine/random.ts";
import { cluesIn } from "../../../engine/courses.ts";
import { Button } from "../../../ui/button.tsx";
import { Option, Segments, Select } from "../../../ui/controls.tsx";
import { useAnswer } from "../../../ui/hooks.ts";
import { t } from "../../../ui/messages.ts";
import { flash } from "../../../ui/notices.ts";
import { whyLeftOut } from "../editor/reasons.ts";
import type { Filling } from "./filling.ts";

const PICKS: Pick[] = ["random", "first", "ticked"];
/** Above this number, the menu of counts goes in tens. */
const MOST_IN_ONES = 30;

export function Words(filling: Filling) {
  const { list, form, view, change } = filling;
  const { usable, taken, most, choosesWords } = view;
  const isTicking = choosesWords && form.pick === "ticked";
  const isPart = taken.length < usable.length;
  const wordOf = new Map(usable);
  const pick = (chosen: Pick) => change({ pick: chosen, ticked: chosen === "ticked" ? taken : form.ticked });
  return (
    <section class="card form-words">
      {choosesWords && !isTicking && usable.length > 1 ? (
        <Option label={t("form-how-many")}>
          <Select
            name="count"
            label={t("form-how-many")}
            value={taken.length}
            choices={countsUpTo(most, taken.length).map((n) => [n, countLabel(n, usable.length)])}
            onChange={(count) => change({ count: count === usable.length && count <= 20 ? null : count })}
          />
        </Option>
      ) : (
        <h3>
          {isTicking
            ? t("report-out-of", { n: taken.length, total: usable.length })
            : t("lists-words", { n: taken.length })}
        </h3>
      )}
      {choosesWords && (isPart || isTicking) && (
        <Segments
          name="pick"
          label={t("form-which")}
          value={form.pick}
          choices={PICKS.map((name) => [
            name,
            t(name === "first" && form.choices.earlyReaders ? "pick-easiest" : `pick-${name}`),
          ])}
          onChange={pick}
        />
      )}
      {isTicking ? (
        <Ticks {...filling} />
      ) : (
        taken.length > 0 && (
          <p class="taken-words" lang={list.lang} tabIndex={0}>
            {taken.map((id) => wordOf.get(id)).join(" · ")}
          </p>
        )
      )}
      {choosesWords && isPart && form.pick === "random" && (
        <Button look="small" icon={Dices} onClick={() => change({ seed: randomNumber() })}>
          {t("form-draw-again")}
        </Button>
      )}
      <LeftOut {...filling} />
    </section>
  );
}

function countsUpTo(most: number, current: number) {
  const counts = Array.from({ length: most }, (_, index) => index + 1);
  return counts.filter((n) => n <= MOST_IN_ONES || n % 10 === 0 || n === most || n === current);
}

function countLabel(n: number, total: number) {
  return n === total ? t("form-all", { n }) : t("report-out-of", { n, total });
}

function Ticks({ list, view: { usable, taken, most }, change }: Filling) {
  const ticked = new Set(taken);
  const toggle = (id: number) => change({ ticked: ticked.delete(id) ? [...ticked] : [...ticked, id] });
  return (
    <>
      <div class="ticks" lang={list.lang} role="group" aria-label={t("form-which")}>
        {usable.map(([id, word]) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={ticked.has(id)}
              disabled={!ticked.has(id) && taken.length >= most}
              onChange={() => toggle(id)}
            />
            <bdi>{word}</bdi>
          </label>
        ))}
      </div>
      <div class="buttons">
        <Button look="small" onClick={() => change({ ticked: [] })}>
          {t("form-untick")}
        </Button>
        {taken.length >= most && most < usable.length && <p class="muted">{t("form-most", { n: most })}</p>}
      </div>
    </>
  );
}

function LeftOut({ list, view: { leftOut } }: Filling) {
  if (leftOut.length === 0) return null;
  const rowOf = new Map(list.rows.map((row) => [row.id, row]));
  const byReason = new Map<string, string[]>();
  for (const [id, problem] of leftOut) {
    const row = rowOf.get(id);
    const reason = row && whyLeftOut(problem, row);
    if (reason) byReason.set(reason, [...(byReason.get(reason) ?? []), row.word || row.clue]);
  }
  return (
    <div
      class="note left-out"
      role="group"
      aria-label={t("form-left-out", { n: leftOut.length })}
      tabIndex={0}
    >
      <b>{t("form-left-out", { n: leftOut.length })}</b>
      {[...byReason].map(([reason, words]) => (
        <p>
          <bdi>{words.join(", ")}</bdi>
          <span class="reason"> — {reason}</span>
        </p>
      ))}
      <MeaningsButton list={list} leftOut={leftOut} />
    </div>
  );
}

/** Offers Letrado's own meanings as the clues of the words that have none. */
function MeaningsButton({ list, leftOut }: { list: Filling["list"]; leftOut: [number, RowProblem][] }) {
  const lacking = new Set(leftOut.flatMap(([id, { kind }]) => (kind === "no-clue" ? id : [])));
  const load = async () =>
    lacking.size > 0 ? cluesIn(list.lang, "meanings").catch(() => undefined) : undefined;
  const meanings = useAnswer(`${list.lang} ${lacking.size > 0}`, load)?.value;
  const edits = list.rows.flatMap(({ id, word }): Edit[] => {
    const meaning = lacking.has(id) && meanings?.get(word.trim().toLowerCase());
    return meaning ? [{ meaning: [id, meaning] }] : [];
  });
  const fill = () => {
    changeList(list.id, edits);
    flash(t("form-meanings-added", { n: edits.length }));
  };
  if (edits.length === 0) return null;
  return (
    <Button look="small" onClick={fill}>
      {t("form-add-meanings", { n: edits.length })}
    </Button>
  );
}
