// The player's local date, as the daily puzzles count it.

import { h } from "./dom.js";

const DAY_MS = 86_400_000;

/**
 * A local date in days since 1970. Only the calendar date counts, so days of 23 or 25 hours are
 * days like any other.
 * @param {Date} date
 */
export function dayOf(date) {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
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

/** @param {() => void} turned */
export function onNewDay(turned) {
  let day = dayOf(new Date());
  setInterval(() => {
    if (day === dayOf(new Date())) return;
    day = dayOf(new Date());
    turned();
  }, 1000);
}
