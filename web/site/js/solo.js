// Playing alone: the engine in the page judges, and the game in hand is kept in storage.

import { button } from "./controls.js";
import { byId, fill, h } from "./dom.js";
import * as engine from "./engine.js";
import { config } from "./files.js";
import { meaningsOf } from "./meanings.js";
import { t } from "./messages.js";
import * as stage from "./play/stage.js";
import { settings } from "./settings.js";
import { stand } from "./status.js";
import { Slot } from "./storage.js";

const { lang, own } = await config;
const slot = new Slot(`game.termo.${lang}.${own ?? "answers"}`, (text) => (engine.view(text), text));
let record = "";

/** @returns {import("./types.js").Setup} */
function setup() {
  const { hard, anyWord } = settings;
  return { mode: "termo", lang, list: own ? "own" : "answers", hard, anyWord };
}

export async function start() {
  await engine.prepare(setup());
  const saved = slot.read();
  const view = saved ? engine.view(saved) : undefined;
  if (saved && view?.moves && view.status === "playing") open(saved);
  else deal();
}

export function refresh() {
  record = engine.adjust(record, setup());
  draw();
}

function deal() {
  open(engine.deal(setup()));
  slot.write(record);
}

/** @param {string} game */
function open(game) {
  record = game;
  stage.open(engine.view(record), move);
  refresh();
}

/** @param {string} input */
function move(input) {
  try {
    record = engine.play(record, input);
  } catch (error) {
    if (!(error instanceof engine.Refused)) throw error;
    return stage.refuse(error.outcome);
  }
  draw();
  slot.write(record);
}

function draw() {
  const view = engine.view(record);
  const playing = view.status === "playing";
  stage.update(view);
  stand(playing ? "" : stage.ending(view), playing);
  fill(byId("actions"), playing && view.moves > 0 && button(t("game.new"), deal, "small"));
  if (playing) stage.showResult();
  else stage.showResult(meaningsOf(view), h("div", { class: "buttons" }, button(t("game.again"), deal, "primary")));
}
