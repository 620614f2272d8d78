// The screen of a contest, which a whole class plays together. It is the usual game stage, enlarged, with the
// teacher's controls.

import { button, field } from "../controls.js";
import { h, styled } from "../dom.js";
import { fetchWords } from "../../engine/files.ts";
import { t } from "../../ui/messages.ts";
import { listenOnScreen, showDeadEnd, showStage } from "../pages/screens.js";
import * as stage from "../stage.tsx";
import { closeDialog, showDialog } from "../dialog.tsx";
import { dismiss } from "../../ui/notices.ts";
import { TurnDraft } from "../../storage/drafts.ts";
import { holdTaps } from "../../ui/taps.ts";
import { Clock } from "./clock.js";
import { setFullScreen } from "./full-screen.js";
import { nameOfTeam, scoreboard, showContestEnd } from "./scores.js";
import { contests, viewOfContest } from "./start.js";
import { Toolbar } from "./toolbar.js";

/** @import { BoardView, Command, ContestView } from "../../../generated/types.js" */
/** @import { Contest } from "../../engine/lesson.ts" */

const risked = new TurnDraft("risk");

/** @param {string} id */
export function showContest(id) {
  const view = viewOfContest(id);
  if (!view) return showDeadEnd(t("run-not-here"));
  stage.close();
  const screen = new ContestScreen(id, view);
  document.body.classList.add("contest");
  listenOnScreen({
    changed: () => screen.follow(),
    key: (event) => screen.toolbar.onKey(event),
    gone: () => screen.close(),
  });
  void screen.open();
}

class ContestScreen {
  /** `staged` is the round that is on the stage. `drawn` is the round and step that were last drawn. */
  staged = "";
  drawn = "";
  emoji = "";
  isGone = false;
  clock = new Clock(() => this.command("timeUp"));
  toolbar = new Toolbar({
    risk: () => this.askForRisk(),
    undo: () => this.act((contest) => contest.undo(), false),
    reveal: () => this.command("reveal"),
    next: () => this.command("next"),
    finish: () => this.command("finish"),
    clock: () => this.clock.toggle(),
  });

  /**
   * @param {string} id
   * @param {ContestView} view
   */
  constructor(id, view) {
    this.id = id;
    this.view = view;
  }

  async open() {
    const { choices, lang } = this.view;
    // If the emoji cannot be loaded, words are still shown with their clues.
    if (choices.earlyReaders) this.emoji = (await fetchWords(lang, "emoji").catch(() => "")) ?? "";
    this.follow();
    const text = risked.read(this.drawn);
    if (text !== undefined && !this.isGone) this.askForRisk(text);
  }

  close() {
    this.isGone = true;
    this.clock.stop();
    document.body.classList.remove("contest", "on-a-grid", "early-readers");
    if (!location.hash.startsWith("#contest/")) setFullScreen(false);
    stage.close();
  }

  /** @param {Command} command */
  command(command) {
    const run = (/** @type {Contest} */ contest) => contest.command(command);
    const refusal = this.act(run, command !== "timeUp");
    if (refusal) stage.refuse(refusal);
  }

  /**
   * Changes the contest and redraws it. If another tab has moved the contest on, the change is dropped and
   * this tab only catches up.
   * @template T
   * @param {(contest: Contest) => T} change
   * @param {boolean} startsClock
   */
  act(change, startsClock) {
    const stored = viewOfContest(this.id);
    const isCurrent = stored?.round === this.view.round && stored.done === this.view.done;
    const result = isCurrent ? contests.use(this.id, change) : undefined;
    dismiss();
    this.follow(isCurrent && startsClock);
    return result;
  }

  follow(startsClock = false) {
    const view = viewOfContest(this.id, this.emoji);
    if (this.isGone || !view) return;
    this.view = view;
    const drawn = `${view.round}-${view.done}`;
    if (drawn !== this.drawn) {
      this.drawn = drawn;
      this.clock.reset(view.board?.status === "playing" ? view.choices.seconds : 0, startsClock);
      this.toolbar.update(view);
      if (view.board) this.draw(view.board);
      else this.showEnd();
    }
    stage.drawRow(view.row);
  }

  showEnd() {
    this.staged = "";
    showContestEnd(this.id, this.view, this.toolbar.actions.undo);
  }

  /** @param {BoardView} board */
  draw(board) {
    const { view } = this;
    const isPlaying = board.status === "playing";
    if (isPlaying) stage.fillPlace("result");
    if (this.staged === view.round) stage.update(board);
    else this.stage(board);
    // A long clue is shrunk, so that it takes no more room than a clue of two lines.
    const scale = Math.min(1, Math.sqrt(60 / view.clue.length));
    const clue = view.clue && styled(h("span", { dir: "auto" }, view.clue), { scale });
    stage.fillPlace("clue", view.emoji && h("span", { class: "emoji" }, view.emoji), clue);
    stage.fillPlace("lead", scoreboard(view, isPlaying ? [view.turn + 1] : []), this.clock.element);
    stage.setStatus(this.statusOf(board));
    const label = t(view.number === view.total ? "run-finish" : "room-next");
    if (!isPlaying)
      stage.fillPlace(
        "result",
        button(label, () => this.command("next"), "primary"),
      );
  }

  /** @param {BoardView} board */
  stage(board) {
    const { round, picture, choices, lang } = this.view;
    this.staged = round;
    showStage();
    document.body.classList.toggle("on-a-grid", Boolean(board.grid));
    document.body.classList.toggle("early-readers", choices.earlyReaders);
    const keyboard = choices.earlyReaders ? inAlphabetOrder(board, lang) : board.keyboard;
    const press = (/** @type {stage.Key} */ { name, value = "" }) => {
      const notice = this.act((contest) => contest.press(name, value), true);
      if (notice) stage.notify(notice);
    };
    stage.open({ ...board, keyboard }, press, picture);
    stage.fillPlace("actions", this.toolbar.element);
  }

  /** @param {BoardView} board */
  statusOf(board) {
    const { news, teams, turn } = this.view;
    const latest = news && t(`news-${news.kind}`, { ...news, who: nameOfTeam(this.view, news.team) });
    const words = board.secrets.map(({ capitals }) => capitals);
    const next = {
      playing: teams.length > 1 && t("class-turn", { team: turn + 1 }),
      won: "",
      lost: t("class-word-was", { words }),
    };
    return [latest, next[board.status]].filter(Boolean).join(" · ");
  }

  askForRisk(value = "") {
    const { teams, turn } = this.view;
    const input = h("input", {
      type: "text",
      class: "risk",
      value,
      autocomplete: "off",
      spellcheck: "false",
      required: true,
    });
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      closeDialog();
      this.command({ risk: input.value });
    };
    const keep = () => risked.keep(this.drawn, input.value);
    input.oninput = keep;
    keep();
    this.clock.stop();
    holdTaps();
    showDialog(
      nameOfTeam(this.view, turn + 1),
      h("p", {}, t(teams.length > 1 ? "class-risk-note" : "class-risk-alone")),
      h(
        "form",
        { class: "form", onsubmit: submit },
        field(t("class-risk-word"), input),
        h("button", { class: "button primary" }, t("class-risk")),
      ),
    );
    input.closest("dialog")?.addEventListener("close", () => risked.clear());
    input.focus();
  }
}

/**
 * Lays the keyboard out in alphabetical order. It has two rows, or three for a long alphabet or for a grid
 * game, whose keyboard is narrower.
 * @param {BoardView} board
 * @param {string} lang
 */
function inAlphabetOrder({ keyboard, grid, rightToLeft }, lang) {
  const letters = [...keyboard.join("")].sort(new Intl.Collator(lang).compare);
  const size = Math.ceil(letters.length / (grid || letters.length > 30 ? 3 : 2));
  const rows = [];
  while (letters.length > 0) rows.push(letters.splice(0, size));
  return rows.map((row) => (rightToLeft ? row.reverse() : row).join(""));
}
