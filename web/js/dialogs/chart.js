// A bar chart.

import { h, styled } from "../dom.js";

/**
 * @param {{ label: string, value: number, spoken: string, dull?: boolean }[]} bars
 * @param {(value: number) => number} scale Converts a value to the length of its bar.
 */
export function chart(bars, scale = (value) => value) {
  const longest = Math.max(1, ...bars.map(({ value }) => scale(value)));
  const items = bars.map(({ label, value, spoken, dull }) => {
    const bar = h(
      "span",
      { class: dull || !value ? "bar dull" : "bar", "aria-hidden": "true" },
      String(value),
    );
    styled(bar, { share: scale(value) / longest });
    return h(
      "li",
      {},
      h("span", { class: "unseen" }, spoken),
      h("span", { "aria-hidden": "true" }, label),
      bar,
    );
  });
  return h("ul", { class: "chart" }, ...items);
}
