// Which rows of a long table are drawn. Only those near the window are on the page, so that thousands stay smooth.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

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
  const { current: sizes } = useRef({ heights: new Map<number, number>(), usual: 0 });
  const [[first, end], setRange] = useState([0, 20]);
  const heightOf = (id: number) => sizes.heights.get(id) ?? (sizes.usual || GUESS);
  const span = (from: number, to?: number) => ids.slice(from, to).reduce((sum, id) => sum + heightOf(id), 0);
  const isShort = ids.length <= SHORT;

  const follow = () => {
    if (!table.current || isShort) return;
    for (const row of table.current.querySelectorAll<HTMLElement>("[data-row]")) {
      sizes.heights.set(Number(row.dataset.row), row.offsetHeight);
      sizes.usual ||= row.offsetHeight;
    }
    const { top } = table.current.getBoundingClientRect();
    let bottom = top;
    const bottoms = ids.map((id) => (bottom += heightOf(id)));
    const rowsAbove = (line: number) => bottoms.findLastIndex((edge) => edge < line) + 1;
    const range: [number, number] = [
      Math.min(rowsAbove(-MARGIN), ids.length - 1),
      rowsAbove(innerHeight + MARGIN) + 1,
    ];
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
    const top = (table.current?.getBoundingClientRect().top ?? 0) + span(0, index);
    table.current?.closest("main")?.scrollBy(0, top - innerHeight / 2);
    follow();
  };
  if (isShort) return { first: 0, end: ids.length, above: 0, below: 0, reveal };
  return { first, end, above: span(0, first), below: span(end), reveal };
}
