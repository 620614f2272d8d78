// Plays a run on the stage. The lesson module says which word is next, and the engine plays it.

import { t } from "../../ui/messages.ts";
import { newPlayer } from "../../engine/solo.ts";
import { saveGame } from "../../storage/games.ts";
import { report } from "../../storage/trouble.ts";
import { showEffect } from "../../screens/play/effects.ts";
import { drawRun } from "../run-stage.tsx";
import * as stage from "../stage.tsx";
import { showRunEnd } from "./run-end.js";
import { runs, viewOfRun } from "./runs.js";
import { listenOnScreen, showDeadEnd, showStage } from "../pages/screens.js";
import { titleOfList } from "./title.js";

/** @import { Assignment, GameView, RunView } from "../../../generated/types.js" */
/** @import { Event } from "../../engine/solo.ts" */

/** @param {string} id */
export function showRun(id) {
  const assignment = runs.use(id, (run) => run.assignment());
  if (!assignment) return showDeadEnd(t("run-not-here"));
  const front = new RunFront(id, assignment);
  listenOnScreen({ changed: () => front.follow(), gone: () => (front.isGone = true) });
  front.follow();
}

class RunFront {
  player = newPlayer();
  isGone = false;
  /** The id of the game that is on the stage. */
  staged = -1;
  /** @type {RunView | undefined} */
  view;

  /**
   * @param {string} id
   * @param {Assignment} assignment
   */
  constructor(id, { entries, choices }) {
    this.id = id;
    this.picture = choices.picture;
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
    this.staged = -1;
    const record = runs.use(this.id, (run) => run.game()) ?? "";
    this.send((player) => player.assign(record, view.clue, `run-${this.id}`, view.turn));
  }

  /** @param {Event} event */
  send(event) {
    if (this.isGone || this.view?.isOver) return;
    this.#handle(event);
    const { game } = this.player.view();
    if (game && (game.ending || !this.view?.isBegun)) {
      runs.use(this.id, (run) => run.finish(this.player.record() ?? ""));
      if (this.view) this.view.isBegun = viewOfRun(this.id)?.isBegun ?? false;
    }
    if (game) this.#draw(game);
  }

  /** @param {Event} event */
  #handle(event) {
    const effects = event(this.player);
    for (const effect of effects) if (effect.kind === "save") saveGame(effect.name, effect.text);
    for (const effect of effects) {
      if (effect.kind === "unreadable") report(effect.error.kind);
      // The engine needs no words but the list's, so a run plays offline in any language.
      if (effect.kind === "load") {
        const text = { own: this.own, clues: this.clues }[effect.file];
        this.#handle((player) => player.loaded(effect.lang, effect.file, text));
      }
      void showEffect(effect, (event) => this.send(event), this.own);
    }
  }

  /** @param {GameView} game */
  #draw(game) {
    if (!this.view) return;
    const { number, total, turn } = this.view;
    const send = (/** @type {Event} */ event) => this.send(event);
    if (game.id !== this.staged) {
      stage.open(
        game.board,
        ({ name, value = "" }) => send((player) => player.press(name, value)),
        this.picture,
      );
      this.staged = game.id;
    }
    const advance = () => {
      if (viewOfRun(this.id)?.turn === turn) runs.use(this.id, (run) => run.advance());
      this.follow();
    };
    const record = this.player.record() ?? "";
    drawRun(game, { title: titleOfList(this.view), number, total, record, own: this.own, send, advance });
  }
}
