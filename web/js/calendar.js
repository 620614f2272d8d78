// The player's local date, as the daily puzzles count it.

import { h } from "./dom.js";
import { puzzleOn } from "./wasm/engine.js";

const DAY_MS = 86_400_000;

/**
 * The number of a local date's puzzle, if it has one. Only the calendar date counts, so days of
 * 23 or 25 hours are days like any other.
 * @param {Date} date
 */
export function puzzleOf(date) {
  return puzzleOn(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS);
}

/** A device whose clock is before 2026 gets the first puzzle. */
export function today() {
  return puzzleOf(new Date()) ?? 1;
}

function timeLeft() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const seconds = Math.floor((midnight.getTime() - now.getTime()) / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** The time to the next puzzle, which ticks for as long as it is on the page. */
export function countdown() {
  const element = h("b", { role: "timer" }, timeLeft());
  const timer = setInterval(() => {
    if (element.isConnected) element.textContent = timeLeft();
    else clearInterval(timer);
  }, 1000);
  return element;
}

/** @param {() => void} turned Also called on waking, as a sleeping phone runs no timers. */
export function onNewDay(turned) {
  let day = today();
  const check = () => {
    if (day === today()) return;
    day = today();
    turned();
  };
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
}
