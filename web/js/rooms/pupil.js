// A player's page: joining a room, and playing its rounds on the same stage as solo play.

import { button, field } from "../controls.js";
import { byId, fill, h } from "../dom.js";
import { loaded } from "../engine.js";
import { t } from "../messages.js";
import * as stage from "../play/stage.js";
import { closeSheet, showSheet } from "../sheets/sheet.js";
import { dismiss, flash, setStatus } from "../status.js";
import { Problem, Room, call, messageOf } from "./api.js";
import { notice, showPage, start } from "./frame.js";
import { seats } from "./memory.js";
import { answerOf, headline, standings, timer } from "./pieces.js";
import { Typing } from "./typing.js";

/** @import { RoomView } from "../types.js" */

/** @type {Room | undefined} */
let room;
/** @type {number | null} The round that is on the stage. */
let staged = null;
let typing = new Typing(move);

/** @param {import("../dom.js").Child[]} content */
function showOffStage(...content) {
  staged = null;
  typing.stop();
  stage.close();
  byId("game").hidden = true;
  showPage("narrow", ...content);
}

function follow() {
  room?.leave();
  const code = location.hash
    .slice(1)
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
  const token = seats.all().get(code);
  if (!token) return showJoin(code);
  showOffStage(h("h2", {}, t("room.connecting")));
  const link = (/** @type {string} */ message) =>
    staged === null ? fill(notice, message) : message ? flash(message) : dismiss();
  const closed = (/** @type {Problem} */ problem) => {
    seats.set(code);
    showJoin("");
    fill(notice, problem.message);
  };
  room = new Room({ code, token }, { changed: draw, link, closed });
}

/** @param {string} known The code, if the address has it. */
function showJoin(known) {
  const plain = { type: "text", autocomplete: "off", spellcheck: "false", required: true };
  const code = h("input", { ...plain, class: "code", autocapitalize: "characters", value: known });
  const name = h("input", { ...plain, maxlength: 24 });
  const enter = h("button", { class: "button primary" }, t("room.join"));
  const join = async (/** @type {Event} */ event) => {
    event.preventDefault();
    let typed = code.value.toUpperCase().replace(/[^A-Z0-9]/g, "") || "-";
    enter.disabled = true;
    try {
      if (!seats.all().has(typed)) {
        const joined = await call("POST", `rooms/${typed}/players`, undefined, { name: name.value });
        typed = joined.code;
        seats.set(typed, joined.token);
      }
      history.replaceState(null, "", `#${typed}`);
      follow();
    } catch (error) {
      fill(notice, messageOf(error));
      enter.disabled = false;
      (error instanceof Problem && error.kind === "no-room" ? code : name).focus();
    }
  };
  const form = h(
    "form",
    { class: "form", onsubmit: join },
    field(t("room.code"), code),
    field(t("room.name"), name),
    enter,
  );
  showOffStage(h("h2", {}, t("room.join-title")), form);
  (known ? name : code).focus();
}

/** @param {RoomView} view */
function draw(view) {
  const { game, me, round, phase, answer, live } = view;
  if (!me || !room) return;
  const canGoOn = !live && (phase === "lobby" || phase === "revealed");
  const begin = () =>
    room?.send("POST", "/begin", { round: (round ?? -1) + 1 }).catch((error) => flash(messageOf(error)));
  const next = canGoOn && button(t(round === null ? "room.start" : "room.next"), begin, "primary");
  const place = h("p", {}, t("room.my-place", { name: me.name, n: me.points, rank: me.rank }));
  if (!game || me.round !== round) {
    return showOffStage(
      h("h2", {}, t("room.welcome", { name: me.name })),
      h(
        "p",
        {},
        phase === "finished"
          ? t("room.finished")
          : live
            ? t("room.wait")
            : t("room.words", { n: view.rounds }),
      ),
      answer && answerOf(answer, view.lang),
      next,
      leaveButton(me.name),
    );
  }

  byId("page").hidden = true;
  byId("game").hidden = false;
  const playing = game.status === "playing";
  if (playing) stage.showResult();
  if (staged === round) stage.update(game);
  else {
    // The standings must not cover a round that has begun.
    closeSheet();
    typing.stop();
    typing = new Typing(move);
    stage.open(game, (key) => typing.press(key));
  }
  typing.follow(game);
  staged = round;
  stage.showClue((playing && view.clue) || undefined);
  fill(byId("actions"), timer(room));
  if (playing) return setStatus(headline(view), true);
  setStatus(game.status === "won" || answer ? stage.ending(game) : t("room.not-found"));
  if (!answer) return stage.showResult(h("p", {}, t("room.wait-others")));

  const showStandings = () => showSheet(headline(view), standings(view.players, me), leaveButton(me.name));
  stage.showResult(
    answer.meaning &&
      h(
        "p",
        { class: "meanings", lang: view.lang, tabindex: 0 },
        h("b", {}, answer.word),
        `: ${answer.meaning}`,
      ),
    place,
    !next && h("p", { class: "muted" }, phase === "finished" ? t("room.finished") : t("room.wait")),
    h("div", { class: "buttons" }, next, button(t("room.standings"), showStandings)),
  );
}

/**
 * For a device that pupils share. The player's results stay in the room.
 * @param {string} name
 */
function leaveButton(name) {
  const leave = () => {
    if (room) seats.set(room.seat.code);
    closeSheet();
    follow();
  };
  const ask = () =>
    showSheet(
      t("room.leave"),
      h("p", {}, t("room.leave-note", { name })),
      button(t("room.leave"), leave, "primary"),
    );
  return h("p", {}, button(t("room.leave"), ask, "small"));
}

/** @param {string} input */
async function move(input) {
  const { round, game } = room?.view ?? {};
  try {
    await room?.send("POST", "/moves", { round, turn: game?.moves, input });
  } catch (error) {
    if (error instanceof Problem && error.refusal) return stage.refuse(error.refusal);
    flash(messageOf(error));
    // The round has ended, or another tab has played: see how things stand.
    await room?.send("GET", "").catch(messageOf);
  }
}

addEventListener("hashchange", follow);
await start(async () => ((await loaded) ? follow() : showPage("narrow", h("h2", {}, t("game.cannot-load")))));
