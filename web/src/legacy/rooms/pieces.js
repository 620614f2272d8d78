// The parts of a room that several screens show.

import { h, styled } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { dateOf, table } from "../pages/page.js";

/** @import { RevealedWord, RoomView, Standing } from "../../../generated/types.js" */

const MARKS = /** @type {Record<string, string>} */ ({ G: "correct", Y: "present", "-": "absent" });

/**
 * @param {Standing[]} players
 * @param {Standing | null} [me]
 */
export function standings(players, me) {
  players = byName(players).sort((a, b) => a.rank - b.rank);
  const headings = [t("room-rank"), t("room-name"), t("report-points")];
  const element = table(
    t("room-standings"),
    headings,
    players.map(({ rank, name, points }) => [rank, name, points]),
  );
  element.classList.add("standings", "whole");
  element.querySelectorAll("tbody tr")[players.findIndex(({ id }) => id === me?.id)]?.classList.add("me");
  return element;
}

/**
 * Draws every player's moves as colours without letters. Each player keeps a fixed place.
 * @param {RoomView} view
 */
export function progress({ players, mode, live, rounds }) {
  const card = (/** @type {Standing} */ { name, status, marks, round, left }) => {
    const rows = marks.map((row) =>
      h("span", {}, ...[...row].map((symbol) => h("i", { class: `is-${MARKS[symbol]}` }))),
    );
    const n = mode !== "termo" ? (marks[0]?.length ?? 0) : marks.length;
    const state = status === "won" ? "✓ " : status === "lost" ? "✗ " : "";
    const label = `${t(`room-is-${status ?? "waiting"}`)}, ${t("room-moves", { n })}`;
    return h(
      "li",
      { class: status ?? "" },
      h("b", {}, state, name),
      status &&
        h(
          "div",
          { class: mode !== "termo" ? "marks wrapped" : "marks", role: "img", "aria-label": label },
          ...rows,
        ),
      left && h("small", {}, t("room-has-left")),
      !live && round !== null && h("small", {}, `${round + 1}/${rounds}`),
    );
  };
  return h("ul", { class: "plain progress" }, ...players.toSorted((a, b) => a.id - b.id).map(card));
}

/**
 * @param {RevealedWord} answer
 * @param {string} lang
 */
export function answerOf({ word, meaning }, lang) {
  return h("p", { class: "answer", lang }, h("b", {}, word), meaning && ` ${meaning}`);
}

/** @param {RoomView} view */
export function headline({ phase, round, rounds, live }) {
  if (phase === "finished") return t("room-finished");
  if (round !== null) return t("room-round", { number: round + 1, rounds });
  return live ? t("room-lobby") : t("room-own-pace");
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
  const element = h("b", { class: "timer", role: "timer", "aria-label": t("room-time-left") }, left());
  const ticking = setInterval(
    () => (element.isConnected ? (element.textContent = left()) : clearInterval(ticking)),
    250,
  );
  return element;
}

/** @param {string} blanks The word with `_` in place of each letter. */
export function blanksOf(blanks) {
  const label = t("room-letters", { n: blanks.split("_").length - 1 });
  const cell = (/** @type {string} */ c) => (c === "_" ? h("i") : h("span", {}, c));
  const words = blanks.split(" ").map((word) => h("span", {}, ...[...word].map(cell)));
  return styled(h("div", { class: "blanks-of-word", role: "img", "aria-label": label }, ...words), {
    letters: blanks.length,
  });
}

/** @param {RoomView} view */
export function dueLine({ due, now }) {
  return due !== null && h("p", {}, t(due > now ? "room-due" : "room-was-due", { date: dateOf(due) }));
}

/**
 * The room's name, over its date.
 * @param {RoomView} view
 * @param {string} fallback The title for a room that has no name.
 */
export function titleOf({ name, created, mode }, fallback) {
  const facts = [t(`mode-${mode}`), created && dateOf(created)].filter(Boolean).join(" · ");
  return [h("h2", {}, name || fallback), h("p", { class: "muted" }, facts)];
}

/**
 * Sorts players by name, comparing numbers by value: Aluno 6 comes before Aluno 10.
 * @param {Standing[]} players
 */
export function byName(players) {
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  return players.toSorted((a, b) => compare(a.name, b.name));
}
