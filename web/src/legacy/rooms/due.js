// The field for homework's due date. Homework closes at the end of that day.

import { h } from "../dom.js";

const DAY_MS = 86_400_000;

/** @param {number} time */
export function dayText(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} day A date in the form that a date field uses, `YYYY-MM-DD`. */
export function endOfDay(day) {
  return new Date(`${day}T23:59:59`).getTime();
}

/**
 * @param {string} value
 * @param {number} expires The time at which the room expires.
 */
export function dueField(value, expires) {
  return h("input", {
    type: "date",
    name: "due",
    value,
    min: dayText(Date.now()),
    max: dayText(expires - DAY_MS),
  });
}
