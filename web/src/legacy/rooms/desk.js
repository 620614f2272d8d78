// The host's desk: inviting, starting rounds, and looking after the room. It shows only what the server has.

import { button, field, link } from "../controls.js";
import { fill, h } from "../dom.js";
import { linkWithButtons } from "../pages/link-field.js";
import { t } from "../../ui/messages.ts";
import { buttons, dateOf, region, showPage } from "../pages/page.js";
import { closeDialog, showDialog } from "../dialog.tsx";
import { holdTaps } from "../../ui/taps.ts";
import { Problem, messageOf, request } from "./api.js";
import { confirm } from "./confirm.js";
import { dayText, dueField, endOfDay } from "./due.js";
import { named } from "../controls.js";
import { baseOf, invite } from "./invite.js";
import { hosted } from "./memory.js";
import { answerOf, dueLine, headline, progress, timer, titleOf } from "./pieces.js";
import { rosterOf } from "./roster.js";

/** @import { Room } from "./api.js" */
/** @import { Info, RoomView } from "../../../generated/types.js" */

export class Desk {
  title = region();
  controls = region("card round-controls");
  lock = region("form");
  board = region();
  roster = region("card");
  closing = region("card");

  /**
   * @param {Room} room
   * @param {Info} info
   */
  constructor(room, info) {
    const { code } = room.seat;
    this.room = room;
    this.info = info;
    const share = button(t("desk-share"), () => this.showLink(), "small");
    showPage(
      "desk",
      this.title.element,
      buttons(
        Object.assign(link(t("desk-projector"), `#${code}/projector`), { target: "_blank" }),
        link(t("report-title"), `#${code}/report`),
        link(t("create-my-rooms"), "#"),
      ),
      h(
        "div",
        { class: "columns" },
        h("div", { class: "card" }, invite(code, info, true), h("p", { class: "answer" }, share)),
        this.controls.element,
      ),
      this.board.element,
      this.roster.element,
      this.closing.element,
    );
  }

  /** @param {RoomView} view */
  draw(view) {
    const { code } = this.room.seat;
    const { phase, round, locked, players, deadline, due } = view;
    this.title.update(view.name, () => titleOf(view, hosted.all().get(code)?.title ?? code));
    this.controls.update([phase, round, deadline, due, locked], () => this.roundControls(view));
    this.lock.update([locked, players.length], () => this.lockControls(view));
    this.board.update(players, () => [players.some(({ status }) => status) && progress(view)]);
    this.roster.update(players.map(({ id, name, released }) => [id, name, released]).sort(), () =>
      rosterOf(this.room, players),
    );
    this.closing.update(phase === "finished", () => this.closingControls(view));
  }

  /**
   * @param {[method: string, path: string, body: object][]} requests The requests, in order. Each is sent
   *   only if the one before it worked.
   */
  async send(...requests) {
    try {
      for (const each of requests) await this.room.sendOnce(...each);
    } catch (error) {
      showDialog(
        t("desk-not-done"),
        h("p", {}, messageOf(error)),
        button(t("room-ok"), closeDialog, "primary"),
      );
    }
  }

  /** @param {RoomView} view */
  roundControls(view) {
    const { phase, live, answer } = view;
    // The button under the finger is about to be replaced, and a double tap must not press the new one.
    holdTaps();
    return [
      h("h3", {}, headline(view), " ", timer(this.room)),
      answer && answerOf(answer, view.lang),
      ...(live && phase !== "finished" ? this.liveControls(view) : []),
      dueLine(view),
      !live &&
        h(
          "p",
          {},
          button(t("desk-set-due"), () => this.askForDue(view), "small"),
        ),
      this.lock.element,
    ];
  }

  /** @param {RoomView} view */
  liveControls({ phase, round, locked }) {
    const end = () =>
      confirm(t("desk-end"), t("desk-end-note"), () => this.room.sendOnce("POST", "/end", { round }));
    if (phase === "playing") return [named("end", button(t("desk-end"), end))];
    const number = (round ?? -1) + 2;
    /** @type {[string, string, object]} */
    const begin = ["POST", "/begin", { round: number - 1 }];
    const offersLock = phase === "lobby" && !locked;
    const start = named(
      "start",
      button(t("desk-start", { number }), () => this.send(begin), offersLock ? "" : "primary"),
    );
    const lockAndStart = () => this.send(["PATCH", "", { locked: true }], begin);
    if (!offersLock) return [start];
    return [
      button(t("desk-lock-and-start"), lockAndStart, "primary"),
      start,
      h("p", { class: "muted" }, t("desk-why-lock")),
    ];
  }

  /** @param {RoomView} view */
  lockControls({ locked, players }) {
    const change = button(
      t(locked ? "desk-unlock" : "desk-lock"),
      () => this.send(["PATCH", "", { locked: !locked }]),
      "small",
    );
    return [
      h("p", {}, players.length ? t("room-players", { n: players.length }) : t("desk-nobody")),
      h(
        "p",
        { class: "option" },
        h("span", { class: "muted" }, t(locked ? "desk-is-locked" : "desk-is-open")),
        named("lock", change),
      ),
    ];
  }

  /** @param {RoomView} view */
  closingControls({ phase, words, expires }) {
    const finish = () =>
      confirm(t("desk-finish"), t("desk-finish-note"), () =>
        this.room.sendOnce("PATCH", "", { finished: true }),
      );
    const list = h("ol", {}, ...(words ?? []).map(({ word }) => h("li", {}, word)));
    return [
      // The word list starts folded, since this screen may be projected for the class.
      h("details", {}, h("summary", {}, t("desk-words")), list),
      h("p", { class: "muted" }, t("desk-expires", { date: dateOf(expires) })),
      buttons(
        button(t("desk-other-device"), () => this.warnOfHostLink()),
        phase !== "finished" && button(t("desk-finish"), finish),
        button(t("desk-delete"), () => confirm(t("desk-delete"), t("desk-delete-note"), () => this.erase())),
      ),
    ];
  }

  async erase() {
    const { code, token } = this.room.seat;
    // If an earlier attempt worked but its reply was lost, the room is already gone.
    await request("DELETE", `rooms/${code}`, token).catch((error) => {
      if (!(error instanceof Problem && error.kind === "no-room")) throw error;
    });
    this.room.leave();
    hosted.set(code);
    location.hash = "";
  }

  showLink() {
    const { name = "", due } = this.room.view ?? {};
    const address = `${baseOf(this.info)}r/${this.room.seat.code}`;
    const message = [name, due && t("room-due", { date: dateOf(due) }), address].filter(Boolean).join("\n");
    showDialog(t("desk-share"), ...linkWithButtons(t("lists-link"), address, message));
  }

  warnOfHostLink() {
    const { code, token } = this.room.seat;
    const address = `${baseOf(this.info)}class.html#${code}/host/${token}`;
    const [title, warning] = [t("desk-other-device"), h("p", { class: "problem" }, t("desk-host-warning"))];
    const show = () => showDialog(title, warning, ...linkWithButtons(t("desk-host-link"), address, address));
    showDialog(title, warning, button(t("desk-show-host-link"), show));
  }

  /** @param {RoomView} view */
  askForDue({ due, expires }) {
    const input = Object.assign(dueField(due ? dayText(due) : "", expires), { required: true });
    const problem = h("p", { class: "problem", "aria-live": "polite" });
    const save = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.room
        .sendOnce("PATCH", "", { due: endOfDay(input.value) })
        .then(closeDialog, (error) => fill(problem, messageOf(error)));
    };
    const submit = h("button", { class: "button primary" }, t("desk-save"));
    showDialog(
      t("desk-set-due"),
      h("form", { class: "form", onsubmit: save }, field(t("create-due"), input), problem, submit),
    );
  }
}
