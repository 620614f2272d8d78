// The stage, for the screens that build their own elements: each call changes one part of it and draws it.

import { signal } from "@preact/signals";
import { render } from "preact";
import type { BoardView, Picture, TypedRow } from "../../generated/types.js";
import type { Key, Press } from "../board/keys.ts";
import { Stage, type StageProps } from "../board/stage.tsx";
import { t } from "../ui/messages.ts";
import type { Child } from "./dom.js";
import { Nodes, page, stageHolder } from "./host.tsx";

export { endingOf as ending } from "../board/narration.ts";
export { notify, refuse } from "../board/refusals.ts";
export type { Key };

const row = signal<TypedRow | undefined>(undefined);
let props: StageProps | undefined;
let opened = 0;

export function draw(changes: Partial<StageProps>) {
  props &&= { ...props, ...changes };
  render(props && <Stage {...props} />, stageHolder);
}

/** Puts a game on the stage, and hides the page. */
export function open(board: BoardView, onKey: Press, picture: Picture) {
  page.hidden = true;
  row.value = undefined;
  props = { id: ++opened, board, row, onKey, picture, status: props?.status ?? { text: "", tone: "quiet" } };
  draw({});
}

export function close() {
  props = undefined;
  draw({});
}

/** Draws a later view of the game that is on. */
export function update(board: BoardView) {
  draw({ board });
}

export function drawRow(typed: TypedRow) {
  row.value = typed;
}

export function press(key: Key) {
  if (props?.board?.status === "playing") props.onKey(key);
}

export function setStatus(text: string, isQuiet = false) {
  draw({ status: { text, tone: isQuiet ? "quiet" : "loud" } });
}

export function showClue(clue: string | null) {
  draw({ clue: clue && t("game-clue-is", { clue }) });
}

/** Fills one of the stage's places, or empties it when there is no content. */
export function fillPlace(place: "lead" | "actions" | "clue" | "result", ...content: Child[]) {
  const nodes = content.flatMap((child) => child || []);
  draw({ [place]: nodes.length > 0 && <Nodes nodes={nodes} /> });
}
