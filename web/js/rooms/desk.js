// The host's desk: inviting, starting rounds, and looking after the players.

import { button, field, link, option, toggle } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../messages.js";
import { closeSheet, showSheet } from "../sheets/sheet.js";
import { messageOf, request } from "./api.js";
import { dateOf, named, notice, region, showPage } from "./frame.js";
import { invite } from "./invite.js";
import { hosted } from "./memory.js";
import { answerOf, headline, progress, timer } from "./pieces.js";

/** @import { Room } from "./api.js" */
/** @import { Info, RoomView, Standing } from "../types.js" */

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} warning
 * @param {() => Promise<unknown>} act
 */
function confirm(title, warning, act) {
  const go = () => (closeSheet(), act().catch((error) => fill(notice, messageOf(error))));
  showSheet(
    title,
    h("p", {}, warning),
    h("div", { class: "buttons" }, button(title, go, "primary"), button(t("desk.cancel"), closeSheet)),
  );
}

/**
 * @param {Room} room
 * @param {Standing} player
 */
function playerRow(room, { id, name }) {
  const rename = () => {
    const input = h("input", { type: "text", value: name, maxlength: 24, required: true });
    const problem = h("p", { class: "problem", "aria-live": "polite" });
    const save = (/** @type {Event} */ event) => {
      event.preventDefault();
      room
        .send("PATCH", `/players/${id}`, { name: input.value })
        .then(closeSheet, (error) => fill(problem, messageOf(error)));
    };
    const submit = h("button", { class: "button primary" }, t("desk.save"));
    showSheet(
      t("desk.rename"),
      h("form", { class: "form", onsubmit: save }, field(t("room.name"), input), problem, submit),
    );
    input.select();
    input.focus();
  };
  const remove = () =>
    confirm(t("desk.remove"), t("desk.remove-note", { name }), () => room.send("DELETE", `/players/${id}`));
  /** @type {(action: string, act: () => void) => HTMLElement} */
  const control = (action, act) => {
    const label = t(`desk.${action}`);
    const element = named(`${action}-${id}`, button(label, act, "small"));
    element.id = `${action}-${id}`;
    element.setAttribute("aria-label", `${label} ${name}`);
    return element;
  };
  return h(
    "li",
    { class: "entry" },
    h("span", {}, name),
    control("rename", rename),
    control("remove", remove),
  );
}

/**
 * @param {Room} room
 * @param {Info} info
 * @returns {(view: RoomView) => void}
 */
export function desk(room, info) {
  const { code, token } = room.seat;
  /** @type {(method: string, path: string, body: object) => unknown} */
  const send = (method, path, body) =>
    room.send(method, path, body).catch((error) => fill(notice, messageOf(error)));
  const erase = async () => {
    room.leave();
    await request("DELETE", `rooms/${code}`, token);
    hosted.set(code);
    location.hash = "";
  };
  const [controls, lockRow, board, roster, closing] = [
    region("card"),
    region(),
    region(),
    region("card"),
    region("card"),
  ];
  const screens = [
    Object.assign(link(t("desk.projector"), `#${code}/projector`), { target: "_blank" }),
    link(t("report.title"), `#${code}/report`),
    link(t("create.title"), "#"),
  ];
  showPage(
    "desk",
    h("h2", {}, hosted.all().get(code)?.title ?? code),
    h("div", { class: "buttons" }, ...screens),
    h("div", { class: "columns" }, h("div", { class: "card" }, invite(code, info, true)), controls.element),
    board.element,
    h("div", { class: "columns" }, roster.element, closing.element),
  );

  return (view) => {
    const { phase, round, live, locked, players, words, expires, answer, deadline } = view;
    const next = (round ?? -1) + 1;
    const start = button(
      t("desk.start", { number: next + 1 }),
      () => send("POST", "/begin", { round: next }),
      "primary",
    );
    const end = button(t("desk.end"), () =>
      confirm(t("desk.end"), t("desk.end-note"), () => room.send("POST", "/end", { round })),
    );
    controls.update([phase, round, deadline], () => [
      h("h3", {}, headline(view), " ", timer(room)),
      answer && answerOf(answer, view.lang),
      live && phase !== "finished" && named("round", phase === "playing" ? end : start),
      lockRow.element,
    ]);
    lockRow.update([locked, players.length], () => [
      h("p", {}, players.length ? t("room.players", { n: players.length }) : t("desk.nobody")),
      option(
        t("desk.lock"),
        toggle("lock", locked, (on) => send("PATCH", "", { locked: on })),
        t("desk.lock-note"),
      ),
    ]);
    board.update(players, () => [players.some(({ status }) => status) && progress(view)]);

    const byArrival = players.toSorted((a, b) => a.id - b.id);
    roster.update(
      byArrival.map(({ id, name }) => [id, name]),
      () => [
        h("h3", {}, t("room.players", { n: players.length })),
        h("ul", { class: "plain" }, ...byArrival.map((player) => playerRow(room, player))),
      ],
    );

    const finish = () =>
      confirm(t("desk.finish"), t("desk.finish-note"), () => room.send("PATCH", "", { finished: true }));
    closing.update(phase === "finished", () => [
      // Closed, as this screen may be the one on the wall.
      h(
        "details",
        {},
        h("summary", {}, t("desk.words")),
        h("ol", {}, ...(words ?? []).map(({ word }) => h("li", {}, word))),
      ),
      h("p", { class: "muted" }, t("desk.expires", { date: dateOf(expires) })),
      h(
        "div",
        { class: "buttons" },
        phase !== "finished" && button(t("desk.finish"), finish),
        button(t("desk.delete"), () => confirm(t("desk.delete"), t("desk.delete-note"), erase)),
      ),
    ]);
  };
}
