// The desk's list of players, and what the host can do for each.

import { button, field } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { closeDialog, showDialog } from "../dialog.tsx";
import { messageOf } from "./api.js";
import { confirm } from "./confirm.js";
import { named } from "../controls.js";
import { byName } from "./pieces.js";

/** @import { Room } from "./api.js" */
/** @import { Standing } from "../../../generated/types.js" */

/**
 * @param {Room} room
 * @param {Standing[]} players
 */
export function rosterOf(room, players) {
  return [
    h("h3", {}, t("room-players", { n: players.length })),
    h("ul", { class: "plain roster" }, ...byName(players).map((player) => playerRow(room, player))),
  ];
}

/**
 * @param {Room} room
 * @param {Standing} player
 */
function playerRow(room, { id, name, released }) {
  const path = `/players/${id}`;
  const actions = {
    rename: () => showRename(room, path, name),
    release: () =>
      confirm(t("desk-release"), t("desk-release-note", { name }), () =>
        room.sendOnce("POST", `${path}/release`),
      ),
    remove: () =>
      confirm(t("desk-remove"), t("desk-remove-note", { name }), () => room.sendOnce("DELETE", path)),
  };
  const control = (/** @type {keyof typeof actions} */ action) => {
    const label = t(`desk-${action}`);
    const element = named(`${action}-${id}`, button(label, actions[action], "small"));
    element.id = `${action}-${id}`;
    element.setAttribute("aria-label", `${label} ${name}`);
    return element;
  };
  const note = released && h("small", { class: "muted" }, ` ${t("desk-released")}`);
  return h(
    "li",
    { class: "entry" },
    h("span", {}, name, note),
    h("span", { class: "buttons" }, control("rename"), control("release"), control("remove")),
  );
}

/**
 * @param {Room} room
 * @param {string} path
 * @param {string} name
 */
function showRename(room, path, name) {
  const input = h("input", { type: "text", value: name, maxlength: 24, required: true });
  const problem = h("p", { class: "problem", "aria-live": "polite" });
  const save = (/** @type {Event} */ event) => {
    event.preventDefault();
    room
      .sendOnce("PATCH", path, { name: input.value })
      .then(closeDialog, (error) => fill(problem, messageOf(error)));
  };
  const submit = h("button", { class: "button primary" }, t("desk-save"));
  showDialog(
    t("desk-rename"),
    h("form", { class: "form", onsubmit: save }, field(t("room-name"), input), problem, submit),
  );
  input.select();
  input.focus();
}
