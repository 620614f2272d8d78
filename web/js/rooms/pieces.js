// The parts of a room that several screens show.

import { h } from "../dom.js";
import { t } from "../messages.js";

/** @import { Answer, RoomView, Standing } from "../types.js" */

const MARKS = /** @type {Record<string, string>} */ ({ G: "correct", Y: "present", "-": "absent" });

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {(string | number)[][]} rows The first cell of each is its heading.
 */
export function table(caption, headings, rows) {
  const row = (/** @type {(string | number)[]} */ [first, ...rest]) =>
    h("tr", {}, h("th", { scope: "row" }, String(first)), ...rest.map((cell) => h("td", {}, String(cell))));
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const content = h(
    "table",
    {},
    h("caption", {}, caption),
    h("thead", {}, head),
    h("tbody", {}, ...rows.map(row)),
  );
  return h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": caption }, content);
}

/**
 * @param {Standing[]} players
 * @param {Standing | null} [me]
 */
export function standings(players, me) {
  const headings = [t("room.rank"), t("room.name"), t("report.points")];
  const element = table(
    t("room.standings"),
    headings,
    players.map(({ rank, name, points }) => [rank, name, points]),
  );
  element.classList.add("standings", "whole");
  element.querySelectorAll("tbody tr")[players.findIndex(({ id }) => id === me?.id)]?.classList.add("me");
  return element;
}

/**
 * Everyone's rows in colours alone, each player in a fixed place.
 * @param {RoomView} view
 */
export function progress({ players, mode, live, rounds }) {
  const card = (/** @type {Standing} */ { name, status, marks, round }) => {
    const rows = marks.map((row) =>
      h("span", {}, ...[...row].map((symbol) => h("i", { class: `is-${MARKS[symbol]}` }))),
    );
    const n = mode === "hangman" ? (marks[0]?.length ?? 0) : marks.length;
    const state = status === "won" ? "✓ " : status === "lost" ? "✗ " : "";
    const label = `${t(`room.is-${status ?? "waiting"}`)}, ${t("room.moves", { n })}`;
    return h(
      "li",
      { class: status ?? "" },
      h("b", {}, state, name),
      status &&
        h(
          "div",
          { class: mode === "hangman" ? "marks wrapped" : "marks", role: "img", "aria-label": label },
          ...rows,
        ),
      !live && round !== null && h("small", {}, `${round + 1}/${rounds}`),
    );
  };
  return h("ul", { class: "plain progress" }, ...players.toSorted((a, b) => a.id - b.id).map(card));
}

/**
 * @param {Answer} answer
 * @param {string} lang
 */
export function answerOf({ word, meaning }, lang) {
  return h("p", { class: "answer", lang }, h("b", {}, word), meaning && ` ${meaning}`);
}

/** @param {RoomView} view */
export function headline({ phase, round, rounds, live }) {
  if (phase === "finished") return t("room.finished");
  if (round !== null) return t("room.round", { number: round + 1, rounds });
  return live ? t("room.lobby") : t("room.own-pace");
}

/**
 * The time left, which ticks for as long as it is on the page.
 * @param {import("./api.js").Room} room
 */
export function timer(room) {
  const deadline = room.view?.deadline;
  if (!deadline) return undefined;
  const left = () => {
    const seconds = Math.max(0, Math.ceil((deadline - room.skew - Date.now()) / 1000));
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };
  const element = h("b", { class: "timer", role: "timer", "aria-label": t("room.time-left") }, left());
  const ticking = setInterval(
    () => (element.isConnected ? (element.textContent = left()) : clearInterval(ticking)),
    250,
  );
  return element;
}
