// Draws a room for one player: waiting, a round on the stage of solo play, or a word to spell.

import { button, link } from "../controls.js";
import { fill, h } from "../dom.js";
import { colon, t } from "../../ui/messages.ts";
import { buttons, notice, showPage } from "../pages/page.js";
import * as stage from "../stage.tsx";
import { page } from "../host.tsx";
import { closeDialog, showDialog } from "../dialog.tsx";
import { dismiss, flash } from "../../ui/notices.ts";
import { Problem, messageOf } from "./api.js";
import { answerOf, dueLine, headline, standings, timer } from "./pieces.js";
import { spellingRound } from "./spelling.js";
import { Typing } from "./typing.js";

/** @import { Room } from "./api.js" */
/** @import { Child } from "../dom.js" */
/** @import { BoardView, RoomView, Standing } from "../../../generated/types.js" */

/** After this long with no reply, show that the connection is slow, and stop queueing keys. */
const STALL_MS = 700;

export class PupilScreen {
  /** @type {number | null} The round that is on the stage. */
  #staged = null;
  /** @type {Typing | undefined} */
  #typing;
  /** The data, as JSON, from which `#drawOffStage` last drew the page. */
  #drawn = "";
  #trouble = "";
  /** @type {HTMLElement | undefined} The button with the player's name, which keeps the focus between moves. */
  #name;

  /**
   * @param {Room} room
   * @param {() => unknown} changePlayer
   */
  constructor(room, changePlayer) {
    this.room = room;
    this.changePlayer = changePlayer;
  }

  close() {
    this.#staged = null;
    this.#typing?.stop();
    stage.close();
    document.body.classList.remove("stalled");
  }

  /** @param {string} message Trouble with the connection, or "" when it is over. */
  showLink(message) {
    const was = this.#trouble;
    this.#trouble = message;
    if (this.#staged === null) fill(notice, message);
    else if (message !== was && this.room.view) {
      dismiss();
      this.#showStatus(this.room.view);
    }
  }

  /** @param {RoomView} view */
  draw(view) {
    const { game, spelling, me, round } = view;
    if (!me) return;
    if (me.round !== round || round === null) this.#drawWaiting(view, me);
    else if (game) this.#drawGame(view, game, me);
    else if (spelling) this.#drawSpelling(view, me);
  }

  /**
   * Sends a request, and shows a notice if the reply is slow.
   * @param {string} path
   * @param {object} body
   */
  async #send(path, body) {
    const stall = setTimeout(() => {
      this.#typing?.dropKeys();
      document.body.classList.add("stalled");
      this.showLink(this.#trouble || t("room-sending"));
    }, STALL_MS);
    const error = await this.room.send("POST", path, body).then(
      () => undefined,
      (error) => error,
    );
    clearTimeout(stall);
    document.body.classList.remove("stalled");
    this.showLink("");
    if (!error) return;
    if (error instanceof Problem && error.refusal && this.#staged !== null)
      return stage.refuse(error.refusal);
    // The round may have ended, or another tab may have played, so fetch the current view.
    await this.room.send("GET", "").catch(messageOf);
    if (error.kind === "out-of-turn") return;
    if (this.#staged === null) fill(notice, messageOf(error));
    else flash(messageOf(error));
  }

  /** @param {string} input */
  #move(input) {
    const { round, game, spelling } = this.room.view ?? {};
    return this.#send("/moves", { round, turn: game?.moves ?? spelling?.tries.length, input });
  }

  /**
   * @param {unknown[]} data The page is redrawn only when this changes, so that typed text is kept.
   * @param {"narrow" | "practice"} look
   * @param {() => Child[]} content
   */
  #drawOffStage(data, look, content) {
    if (this.#drawn === JSON.stringify(data) && this.#staged === null) return;
    this.close();
    this.#drawn = JSON.stringify(data);
    showPage(look, ...content());
    fill(notice, this.#trouble);
    page.querySelector("input")?.focus({ preventScroll: true });
  }

  /**
   * @param {RoomView} view
   * @param {Standing} me
   */
  #drawWaiting(view, me) {
    const { name, phase, live, answer, rounds, seconds, due } = view;
    const isOver = phase === "finished";
    this.#drawOffStage([me.name, phase, answer, due], "narrow", () => [
      h("h2", {}, t("room-welcome", { name: me.name })),
      name && h("p", { class: "score" }, name),
      !isOver &&
        h("p", {}, t("room-words", { n: rounds }), Boolean(seconds) && ` ${t("room-clock", { n: seconds })}`),
      dueLine(view),
      answer && answerOf(answer, view.lang),
      (live || isOver) && h("p", {}, t(isOver ? "room-finished" : "room-wait")),
      this.#nextButton(view),
      h("p", {}, button(t("room-leave"), this.changePlayer, "small")),
    ]);
  }

  /**
   * @param {RoomView} view
   * @param {Standing} me
   */
  #drawSpelling(view, me) {
    const { round, spelling, phase, answer } = view;
    const isPlaying = me.status === "playing";
    const data = [me.name, round, spelling?.tries, me.status, phase, answer && me.rank];
    if (isPlaying && JSON.parse(this.#drawn || "[]")[1] !== round) closeDialog();
    this.#drawOffStage(data, "practice", () => [
      h(
        "div",
        { class: "practice-head" },
        this.#nameButton(me),
        h("span", { class: "muted" }, t("room-round", { number: Number(round) + 1, rounds: view.rounds })),
        isPlaying && timer(this.room),
      ),
      h("h2", {}, isPlaying ? t("practice-spell") : this.#outcome(view, me)),
      ...spellingRound(view, (text) => this.#move(text), isPlaying ? undefined : this.#afterRound(view, me)),
    ]);
  }

  /**
   * @param {RoomView} view
   * @param {BoardView} game
   * @param {Standing} me
   */
  #drawGame(view, game, me) {
    const { round, answer, clue } = view;
    const isPlaying = game.status === "playing";
    if (isPlaying) stage.fillPlace("result");
    if (this.#staged === round) stage.update(game);
    else {
      // The standings must not cover a round that has begun.
      closeDialog();
      this.#typing?.stop();
      const typing = (this.#typing = new Typing((input) => this.#move(input)));
      stage.open(game, (key) => typing.press(key), view.picture);
    }
    this.#typing?.follow(game, `${location.hash} ${me.id} ${round}`);
    this.#staged = round;
    stage.showClue(isPlaying ? clue : null);
    if (this.#name?.textContent !== me.name) this.#name = this.#nameButton(me);
    stage.fillPlace("lead", this.#name);
    stage.fillPlace("actions", isPlaying && timer(this.room));
    this.#showStatus(view);
    if (isPlaying) return;
    const meaning =
      answer?.meaning &&
      h(
        "p",
        { class: "meanings", lang: view.lang, tabindex: 0 },
        h("b", {}, answer.word),
        colon() + answer.meaning,
      );
    stage.fillPlace("result", meaning, ...this.#afterRound(view, me));
  }

  /** @param {RoomView} view */
  #showStatus(view) {
    if (this.#trouble) stage.setStatus(this.#trouble);
    else if (view.me?.status === "playing") stage.setStatus(headline(view), true);
    else if (view.me) stage.setStatus(this.#outcome(view, view.me));
  }

  /**
   * What happened in the round.
   * @param {RoomView} view
   * @param {Standing} me
   */
  #outcome({ answer, cutShort, game, seconds }, { status }) {
    if (status === "won") return game ? stage.ending(game) : t("game-won");
    const cause = t(cutShort ? (seconds ? "room-cut-short" : "room-was-ended") : "room-not-found");
    // Only a grid needs the word spelled out here, since Hangman's cells already show it.
    return answer && game?.grid ? `${cause} ${t("class-word-was", { words: answer.word })}` : cause;
  }

  /**
   * Draws the player's points and rank, and what comes next.
   * @param {RoomView} view
   * @param {Standing} me
   * @returns {Child[]}
   */
  #afterRound(view, me) {
    const { answer, phase, live, round, rounds, practice } = view;
    if (!answer) return [h("p", {}, t("room-wait-others"))];
    const showStandings = () => showDialog(headline(view), standings(view.players, me));
    const coming = t(live ? "room-teacher-starts" : "room-comes-next", { number: Number(round) + 2, rounds });
    return [
      h("p", {}, t("room-my-place", { name: me.name, n: me.points, rank: me.rank })),
      h("p", { class: "muted" }, phase === "finished" ? t("room-finished") : coming),
      buttons(
        this.#nextButton(view),
        practice && link(t("room-practise"), practice, "primary"),
        button(t("room-standings"), showStandings),
      ),
    ];
  }

  /** @param {RoomView} view */
  #nextButton({ live, phase, round }) {
    const begin = () => this.#send("/begin", { round: (round ?? -1) + 1 });
    const canGoOn = !live && (phase === "lobby" || phase === "revealed");
    return canGoOn && button(t(round === null ? "room-start" : "room-next"), begin, "primary");
  }

  /** @param {Standing} me */
  #nameButton({ name }) {
    const attributes = {
      type: "button",
      class: "count me",
      title: t("room-leave"),
      onclick: this.changePlayer,
    };
    return h("button", attributes, name);
  }
}
