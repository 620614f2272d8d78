// Which rows of a long table are drawn. Only those near the window are on the page, so that thousands stay smooth.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** A table of up to this many rows is drawn whole. */
const SHORT = 60;
/** How far beyond the window rows are drawn, in pixels. */
const MARGIN = 200;
/** The height of a row, in pixels, until one has been measured. */
const GUESS = 44;

export interface RowWindow {
  /** The rows from `first` up to `end` are drawn. */
  first: number;
  end: number;
  /** The room that the rows above and below those would take, in pixels. */
  above: number;
  below: number;
  /** Scrolls so that the row at this index is drawn. */
  reveal(index: number): void;
}

/**
 * @param table Its drawn rows must carry their ids as `data-row`, and it must be inside the screen that scrolls.
 * @param ids The ids of all the rows.
 */
export function useRowWindow(table: RefObject<HTMLElement | null>, ids: number[]): RowWindow {
  const [heights] = useState(() => new Heights());
  const [[first, end], setRange] = useState([0, 20]);
  const isShort = ids.length <= SHORT;
  const edge = (index: number) => heights.edges(ids)[Math.min(index, ids.length)];

  const follow = () => {
    if (!table.current || isShort) return;
    for (const row of table.current.querySelectorAll<HTMLElement>("[data-row]")) {
      heights.note(Number(row.dataset.row), row.offsetHeight);
    }
    const { top } = table.current.getBoundingClientRect();
    const rowAt = (line: number) => {
      const below = heights.edges(ids).findIndex((edge) => top + edge >= line);
      return below < 0 ? ids.length - 1 : Math.max(0, below - 1);
    };
    const range: [number, number] = [rowAt(-MARGIN), rowAt(innerHeight + MARGIN) + 1];
    setRange((old) => (old[0] === range[0] && old[1] === range[1] ? old : range));
  };
  useLayoutEffect(() => {
    const screen = table.current?.closest("main");
    follow();
    screen?.addEventListener("scroll", follow, { passive: true });
    addEventListener("resize", follow);
    return () => {
      screen?.removeEventListener("scroll", follow);
      removeEventListener("resize", follow);
    };
  }, [ids]);

  const reveal = (index: number) => {
    const top = (table.current?.getBoundingClientRect().top ?? 0) + edge(index);
    table.current?.closest("main")?.scrollBy(0, top - innerHeight / 2);
    follow();
  };
  if (isShort) return { first: 0, end: ids.length, above: 0, below: 0, reveal };
  return { first, end, above: edge(first), below: edge(ids.length) - edge(end), reveal };
}

/** The heights of the rows. One that has not been drawn yet is taken to be as tall as the first that was. */
class Heights {
  readonly #measured = new Map<number, number>();
  #usual: number | undefined;
  #known: { ids: number[]; edges: number[] } | undefined;

  note(id: number, height: number) {
    if (height !== (this.#measured.get(id) ?? this.#usual)) this.#known = undefined;
    this.#measured.set(id, height);
    this.#usual ??= height;
  }

  /** How far down the table each of these rows begins, and then where the last one ends. */
  edges(ids: number[]): number[] {
    if (this.#known?.ids !== ids) {
      let bottom = 0;
      const bottoms = ids.map((id) => (bottom += this.#measured.get(id) ?? this.#usual ?? GUESS));
      this.#known = { ids, edges: [0, ...bottoms] };
    }
    return this.#known.edges;
  }
}
