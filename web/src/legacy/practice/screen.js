// A sitting of practice: the question on the screen, and what is done with its answer.

import { dayOf } from "../../engine/days.ts";
import { button, link } from "../controls.js";
import { fill, h } from "../dom.js";
import { assignmentFrom } from "../lists/choices.js";
import { keepControl } from "../lists/invitation.js";
import { resultForm } from "../lists/result-form.js";
import { findList } from "../lists/store.js";
import { titleOfList } from "../lists/title.js";
import { t } from "../../ui/messages.ts";
import { buttons } from "../pages/page.js";
import { missedTable } from "../pages/report.js";
import { backLink, listenOnScreen, showDeadEnd, showScreen } from "../pages/screens.js";
import { assignmentId } from "../../engine/lesson.ts";
import { choiceButtons, typingArea } from "./answering.js";
import { drawCorrection } from "./correction.js";
import { countsBoard } from "./counts.js";
import { keepAnswer } from "./progress.js";
import { beginSitting, sittings, viewOfSitting } from "./start.js";
import { onVoices, speak, voiceFor } from "./voice.js";

/** @import { PracticeView, Question } from "../../../generated/types.js" */
/** @import { Practice } from "../../engine/lesson.ts" */
/** @import { PlainId } from "../../ui/messages.ts" */

/** Whether the learner has said that they cannot listen. */
let isMuted = false;

/** @param {string} id */
export function showPractice(id) {
  const view = viewOfSitting(id);
  if (!view) return showDeadEnd(t("run-not-here"));
  const screen = new PracticeScreen(id, view);
  const follow = () => screen.follow();
  onVoices(follow);
  listenOnScreen({ changed: follow, key: (event) => screen.onKey(event), gone: () => onVoices(null) });
  follow();
}

class PracticeScreen {
  /** What was last drawn, as JSON, without the typed text. */
  drawn = "";

  /**
   * @param {string} id
   * @param {PracticeView} view
   */
  constructor(id, view) {
    this.id = id;
    this.view = view;
  }

  get hasVoice() {
    return !isMuted && Boolean(voiceFor(this.view.lang));
  }

  /** Shows the sitting as it is stored. Another tab may have moved it on. */
  follow() {
    const view = viewOfSitting(this.id, this.hasVoice);
    if (!view) return showDeadEnd(t("run-not-here"));
    const { turn, question, correction } = (this.view = view);
    const drawn = JSON.stringify([turn, question?.cue, correction, this.hasVoice]);
    if (drawn !== this.drawn && question) this.showQuestion(question);
    else if (drawn !== this.drawn) this.showEnd();
    this.drawn = drawn;
    this.typing?.update(view);
  }

  /**
   * Changes the sitting and redraws it. The change is dropped if the stored sitting has moved past the
   * question on the screen.
   * @param {(practice: Practice) => unknown} change
   */
  act(change) {
    const { turn, correction } = viewOfSitting(this.id) ?? {};
    if (turn === this.view.turn && !correction === !this.view.correction) sittings.use(this.id, change);
    this.follow();
  }

  /** @param {string} text */
  answer(text) {
    this.act((practice) => {
      practice.typeText(text);
      const record = practice.answer(Date.now(), dayOf(new Date()));
      if (record) void keepAnswer(record);
    });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { question, correction } = this.view;
    // Holding Enter down must not skip through one question after another.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const isChoosing = question?.stage === "choose" && question.cue !== "shown" && !correction;
    if (isChoosing && /^[1-4]$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey)
      this.answer(event.key);
  }

  /** @param {Question} question */
  showQuestion(question) {
    const { view } = this;
    const body = h("div", { class: "answering", lang: view.lang });
    const isShown = question.cue === "shown";
    const task = h("h2", { tabindex: -1 }, t(isShown ? "practice-look" : `practice-${question.stage}`));
    showScreen("practice", this.head(), task, this.cue(question), body);
    this.typing = undefined;
    if (view.correction || isShown) return this.offerNext(body, isShown ? "practice-hide" : "practice-next");
    const answer = (/** @type {string} */ text) => this.answer(text);
    const giveUp = button(t("practice-give-up"), () => answer(""), "small");
    if (question.stage === "choose") {
      fill(body, choiceButtons(question.options, answer), giveUp);
      task.focus();
    } else {
      const keyboard = sittings.use(this.id, (practice) => practice.keyboard());
      if (!keyboard) return;
      const type = (/** @type {string} */ text) => this.act((practice) => practice.typeText(text));
      this.typing = typingArea(question, keyboard, { type, answer, giveUp });
      fill(body, ...this.typing.elements);
      this.typing.focus();
    }
    if (question.cue === "voice") speak(question.word, view.lang);
  }

  /**
   * @param {HTMLElement} body
   * @param {PlainId} label
   */
  offerNext(body, label) {
    const { correction, typed } = this.view;
    const next = button(t(label), () => this.act((practice) => practice.advance()), "primary");
    fill(body, correction && drawCorrection(correction, typed), next);
    next.setAttribute("aria-describedby", correction ? "correction" : "cue");
    next.focus();
  }

  head() {
    const { done, total, percent } = this.view;
    const back = findList(this.id) ? backLink(t("practice-leave"), `#list/${this.id}`) : undefined;
    const label = t("practice-progress", { n: done, total });
    const bar = h("progress", { max: 100, value: percent, "aria-label": label });
    return h("div", { class: "practice-head" }, back, bar, h("span", { class: "count" }, `${done}/${total}`));
  }

  /** @param {Question} question */
  cue({ cue, stage, word, clue }) {
    const { lang, correction } = this.view;
    const mute = () => {
      isMuted = true;
      this.follow();
    };
    // A word is not offered aloud when hearing it would give away the answer to a question on its meaning.
    const mayHear = this.hasVoice && (cue === "voice" || stage === "order" || Boolean(correction));
    return h(
      "div",
      { class: "card cue", id: "cue" },
      cue === "shown" && h("p", { class: "word", lang, dir: "auto" }, word),
      clue && h("p", { dir: "auto", class: clue.length > 120 && "muted" }, clue),
      cue === "hidden" && !clue && h("p", { class: "muted" }, t("practice-just-seen")),
      mayHear &&
        buttons(
          button(t("practice-listen"), () => speak(word, lang), cue === "voice" ? "primary" : "small"),
          cue === "voice" && !correction && button(t("practice-mute"), mute, "small"),
        ),
    );
  }

  showEnd() {
    const { id, view } = this;
    const { missed, total, hasResult } = view;
    const stored = sittings.use(id, (practice) => practice.assignment());
    if (!stored) return;
    const list = findList(id);
    const assignment = (list && assignmentFrom(list, ["practice"]).assignment) ?? stored;
    const more = () => beginSitting(id, assignment).then(() => this.follow());
    this.typing = undefined;
    showScreen(
      "narrow",
      h("h2", {}, titleOfList(view)),
      h("p", { class: "score" }, t("practice-score", { n: total - missed.length, total })),
      hasResult ? resultForm(sittings, id, view) : countsBoard(assignment),
      missedTable(missed),
      !hasResult && button(t("practice-more"), more, "primary"),
      hasResult ? keepControl(assignmentId(stored), stored) : link(t("run-back"), `#list/${id}`),
    );
  }
}
