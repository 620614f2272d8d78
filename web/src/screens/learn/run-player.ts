// Has the engine play one word of a run, and tells the run how it went.

import { computed, signal } from "@preact/signals";
import type { GameView, RunView } from "../../../generated/types.js";
import { type Event, newPlayer } from "../../engine/solo.ts";
import { runs } from "../../engine/stored-objects.ts";
import { saveGame } from "../../storage/games.ts";
import { onOtherTab } from "../../storage/local.ts";
import { report } from "../../storage/trouble.ts";
import { showEffect } from "../play/effects.ts";

export class RunPlayer {
  readonly game = signal<GameView | undefined>(undefined);
  readonly row = computed(() => this.game.value?.row);
  /** The run's words, one to a line, for the coach. */
  readonly words: string;
  readonly #clues: string;
  readonly #player = newPlayer();
  #isOpen = false;

  constructor(
    readonly id: string,
    readonly view: RunView,
  ) {
    const entries = runs.read(id, (run) => run.assignment().entries) ?? [];
    this.words = [...new Set(entries.map(({ word }) => word))].join("\n");
    // Where a word has two meanings, the engine takes the first, so that must be the one that is asked.
    const askedFirst = entries.toSorted(
      (a, b) => Number(b.clue === view.clue) - Number(a.clue === view.clue),
    );
    this.#clues = askedFirst.flatMap(({ word, clue }) => (clue ? `${word}\t${clue}` : [])).join("\n");
  }

  /** Opens the word's game. Returns a function that closes it. */
  open(): () => void {
    const { id, view } = this;
    const record = runs.read(id, (run) => run.game()) ?? "";
    this.#isOpen = true;
    this.send((player) => player.assign(record, view.clue, `run-${id}`, view.turn));
    const stopListening = onOtherTab(() => this.send((player) => player.refresh()));
    return () => {
      stopListening();
      this.#isOpen = false;
      this.#player.free();
    };
  }

  readonly send = (event: Event) => {
    if (!this.#isOpen) return;
    this.#handle(event);
    const { game } = this.#player.view();
    const isNews = game?.ending || game?.board.moves !== this.game.peek()?.board.moves;
    if (game && isNews) runs.change(this.id, (run) => run.finish(this.record()));
    this.game.value = game ?? undefined;
  };

  record(): string {
    return this.#player.record() ?? "";
  }

  #handle(event: Event) {
    const effects = event(this.#player);
    for (const effect of effects) if (effect.kind === "save") saveGame(effect.name, effect.text);
    for (const effect of effects) {
      if (effect.kind === "unreadable") report(effect.error.kind);
      // The engine needs no words but the list's, so a run plays offline in any language.
      if (effect.kind === "load") {
        const files: Partial<Record<string, string>> = { own: this.words, clues: this.#clues };
        this.#handle((player) => player.loaded(effect.lang, effect.file, files[effect.file]));
      }
      void showEffect(effect, this.send, this.words);
    }
  }
}
