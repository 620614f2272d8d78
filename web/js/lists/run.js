// Plays a run on the stage. The lesson module says which word is next, and the engine plays it.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../messages.js";
import { buttons } from "../pages/page.js";
import { drawGame, showEffect } from "../play/screen.js";
import { newPlayer } from "../player.js";
import { meaningsOf, reviewButton } from "../result.js";
import { saveGame } from "../saves.js";
import { report } from "../storage.js";
import { showRunEnd } from "./run-end.js";
import { runs, viewOfRun } from "./runs.js";
import { listenOnScreen, showDeadEnd, showStage } from "../pages/screens.js";
import { titleOfList } from "./title.js";

/** @import { Assignment, Effect, Ending, GameView, RunView } from "../../generated/types.js" */
/** @import { Player } from "../wasm/engine.js" */

/** @param {string} id */
export function showRun(id) {
  const assignment = runs.use(id, (run) => JSON.parse(run.assignment()));
  if (!assignment) return showDeadEnd(t("run-not-here"));
  const front = new RunFront(id, assignment);
  listenOnScreen({ changed: () => front.follow(), gone: () => (front.isGone = true) });
  front.follow();
}

class RunFront {
  player = newPlayer();
  isGone = false;
  /** @type {RunView | undefined} */
  view;

  /**
   * @param {string} id
   * @param {Assignment} assignment
   */
  constructor(id, { entries, choices }) {
    this.id = id;
    this.picture = () => choices.picture;
    this.own = entries.map(({ word }) => word).join("\n");
    this.clues = entries.flatMap(({ word, clue }) => (clue ? `${word}\t${clue}` : [])).join("\n");
  }

  /**
   * Shows the word that the stored run is at. Another tab may have moved it on.
   * @returns {unknown}
   */
  follow() {
    const earlier = this.view;
    const view = viewOfRun(this.id);
    this.view = view;
    if (!view) return showDeadEnd(t("run-not-here"));
    if (view.turn === earlier?.turn) return view.isOver || this.send((player) => player.refresh());
    // A run that another tab has started over may have other words, so it is opened afresh.
    if (earlier && view.turn.split("-")[0] !== earlier.turn.split("-")[0]) return showRun(this.id);
    if (view.isOver) return showRunEnd(this.id, view, () => this.follow());
    showStage();
    const record = runs.use(this.id, (run) => run.game()) ?? "";
    this.send((player) => player.assign(record, view.clue, `run-${this.id}`, view.turn));
  }

  /** @param {(player: Player) => string} event */
  send(event) {
    if (this.isGone || this.view?.isOver) return;
    this.#handle(event);
    /** @type {{ game: GameView | null }} */
    const { game } = JSON.parse(this.player.view());
    if (game && (game.ending || !this.view?.isBegun)) {
      runs.use(this.id, (run) => run.finish(this.player.record() ?? ""));
      if (this.view) this.view.isBegun = viewOfRun(this.id)?.isBegun ?? false;
    }
    if (game) drawGame(game, this);
  }

  /** @param {(player: Player) => string} event */
  #handle(event) {
    /** @type {Effect[]} */
    const effects = JSON.parse(event(this.player));
    for (const effect of effects) if (effect.kind === "save") saveGame(effect.name, effect.text);
    for (const effect of effects) {
      if (effect.kind === "unreadable") report(effect.error.kind);
      // The engine needs no words but the list's, so a run plays offline in any language.
      if (effect.kind === "load") {
        const text = { own: this.own, clues: this.clues }[effect.file];
        this.#handle((player) => player.loaded(effect.lang, effect.file, text));
      }
      void showEffect(effect, this);
    }
  }

  caption() {
    return titleOfList(this.view ?? { title: "" });
  }

  actions() {
    const { number, total } = this.view ?? {};
    return [
      h(
        "span",
        { class: "count", role: "img", "aria-label": t("run-progress", { number, total }) },
        `${number}/${total}`,
      ),
    ];
  }

  /**
   * @param {GameView} game
   * @param {Ending} ending
   */
  result({ board: { setup } }, ending) {
    const isLast = this.view?.number === this.view?.total;
    const turn = this.view?.turn;
    const advance = () => {
      if (viewOfRun(this.id)?.turn === turn) runs.use(this.id, (run) => run.advance());
      this.follow();
    };
    const next = button(t(isLast ? "run-finish" : "room-next"), advance, "primary");
    const review = ending.canReview && reviewButton(this.player.record() ?? "", setup.lang, this.own);
    return [meaningsOf(ending, setup.lang), buttons(next, review)];
  }
}
