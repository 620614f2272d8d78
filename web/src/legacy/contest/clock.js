// The time for a turn, as a button that stops and starts it.

import { fill, h } from "../dom.js";
import { t } from "../../ui/messages.ts";

export class Clock {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  #seconds = 0;
  #left = 0;
  element = h("button", {
    type: "button",
    class: "clock",
    title: t("class-clock"),
    onclick: () => this.toggle(),
  });

  /** @param {() => unknown} timeUp */
  constructor(timeUp) {
    this.timeUp = timeUp;
  }

  /**
   * @param {number} seconds With 0 there is no clock.
   * @param {boolean} runs
   */
  reset(seconds, runs) {
    this.#seconds = this.#left = seconds;
    this.element.hidden = seconds === 0;
    this.stop();
    if (runs) this.toggle();
  }

  toggle() {
    if (this.#timer || this.#seconds === 0) return this.stop();
    this.#timer = setInterval(() => this.#tick(), 1000);
    this.#draw();
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#draw();
  }

  #tick() {
    this.#left--;
    this.#draw();
    if (this.#left > 0) return;
    this.reset(this.#seconds, false);
    this.timeUp();
  }

  #draw() {
    fill(this.element, String(this.#left));
    this.element.setAttribute("aria-pressed", String(Boolean(this.#timer)));
    this.element.classList.toggle("late", this.#left <= 5);
  }
}
