// The table of a list, and the button that adds a row to it.

import { Plus, TriangleAlert } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ListView } from "../../../../generated/types.js";
import { withNewIds } from "../../../engine/lists.ts";
import { Button } from "../../../ui/button.tsx";
import { t } from "../../../ui/messages.ts";
import { holdTaps } from "../../../ui/taps.ts";
import type { Editing } from "./editing.ts";
import { type RowActions, TableRow } from "./row.tsx";
import { useRowWindow } from "./window.ts";

const PARTS = { word: ".word textarea", clue: ".clue textarea", up: "#row-up", down: "#row-down" };

type Focus = { id: number; part: keyof typeof PARTS };

export function Table({ editing, view }: { editing: Editing; view: ListView }) {
  const { rows } = view.list;
  const table = useRef<HTMLDivElement>(null);
  const ids = useMemo(() => rows.map(({ id }) => id), [rows]);
  const problems = useMemo(() => new Map(view.problems), [view]);
  const entries = useMemo(() => new Map(view.entries), [view]);
  const { first, end, above, below, reveal } = useRowWindow(table, ids);
  const [active, setActive] = useState<number>();
  const isBlank = rows.length > 0 && rows.every(({ word, clue }) => !word && !clue);
  // The focus is asked for, and given once its row has been drawn.
  const [wanted, setWanted] = useState<Focus | undefined>(isBlank ? { id: ids[0], part: "word" } : undefined);
  const actions = useMemo(() => actionsOn(editing, setWanted), []);
  useLayoutEffect(() => {
    if (!wanted) return;
    const index = ids.indexOf(wanted.id);
    if (index >= 0 && (index < first || index >= end)) return reveal(index);
    table.current?.querySelector<HTMLElement>(`[data-row="${wanted.id}"] ${PARTS[wanted.part]}`)?.focus();
    setWanted(undefined);
  });

  const activate = ({ target }: Event) => {
    const id = target instanceof Element && target.closest<HTMLElement>("[data-row]")?.dataset.row;
    if (id) setActive(Number(id));
  };
  const showNextProblem = () => {
    const skipped = [...problems.keys()];
    actions.focus(skipped[(skipped.indexOf(active ?? -1) + 1) % skipped.length], "word");
  };
  return (
    <>
      {problems.size > 0 && (
        <button type="button" class="note" onClick={showNextProblem}>
          <TriangleAlert />
          {t("lists-skipped-rows", { n: problems.size })}
        </button>
      )}
      <div class="word-table">
        <div class="list-head" aria-hidden="true">
          <span>{t("picture-column")}</span>
          <span>{t("create-word")}</span>
          <span>{t("game-clue")}</span>
        </div>
        <div
          ref={table}
          role={rows.length > 0 ? "list" : undefined}
          aria-label={rows.length > 0 ? t("create-words") : undefined}
          style={{ paddingTop: `${above}px`, paddingBottom: `${below}px` }}
          onFocusIn={activate}
          onPointerMove={(event) => event.pointerType === "mouse" && activate(event)}
        >
          {rows.slice(first, end).map((row, index) => (
            <TableRow
              key={row.id}
              {...{ editing, actions, row }}
              number={first + index + 1}
              problem={problems.get(row.id)}
              entry={entries.get(row.id)}
              isActive={row.id === (wanted?.id ?? active)}
            />
          ))}
        </div>
      </div>
      <div class="buttons">
        <Button icon={Plus} onClick={actions.add}>
          {t("lists-add-word")}
        </Button>
      </div>
      <p class="muted">{t("lists-typing-help")}</p>
    </>
  );
}

function actionsOn(editing: Editing, want: (focus: Focus) => void): RowActions & { add(): void } {
  const focus: RowActions["focus"] = (id, part) => want({ id, part });
  const after = (id: number) => {
    const { rows } = editing;
    return rows.at(rows.findIndex((row) => row.id === id) + 1);
  };
  const add = () => {
    const last = editing.rows.at(-1);
    const [row] = last && !last.word && !last.clue ? [last] : withNewIds([{}]);
    editing.change([{ insert: [null, [row]] }]);
    focus(row.id, "word");
  };
  const next = (id: number) => {
    const row = after(id);
    if (row) focus(row.id, "word");
    else add();
  };
  const remove = (id: number) => {
    const row = after(id);
    // The next row's button moves under the finger, and a double tap must not remove that row too.
    holdTaps();
    editing.change([{ remove: [id] }]);
    if (row) focus(row.id, "down");
  };
  return { focus, next, remove, add };
}
