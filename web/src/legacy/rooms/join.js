// Joining a room, or saying who is playing on a device that pupils share.

import { button, field } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { offerButton } from "../offer.js";
import { notice, showPage } from "../pages/page.js";
import { Draft } from "../../storage/drafts.ts";
import { Problem, call, messageOf } from "./api.js";
import { forgetSeat, keepSeat, keptSeats } from "./memory.js";

/** @import { KeptSeat } from "./memory.js" */

const OFFERED = 6;
const typedName = new Draft("nickname");

/** @param {string} text */
export function codeIn(text) {
  return text.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

/**
 * @param {string} known The code, if the address has it.
 * @param {(seat: KeptSeat) => unknown} enter
 */
export function showJoin(known, enter) {
  const plain = { type: "text", autocomplete: "off", spellcheck: "false", required: true };
  const code = h("input", { ...plain, class: "code", autocapitalize: "characters", value: known });
  const name = typedName.follow(h("input", { ...plain, maxlength: 24 }));
  const controls = h("fieldset", { class: "form" });
  const join = async (/** @type {KeptSeat} */ seat, /** @type {string} */ nickname) => {
    controls.disabled = true;
    try {
      await take(seat, nickname);
      typedName.clear();
      if (controls.isConnected) enter(seat);
    } catch (error) {
      controls.disabled = false;
      fill(
        notice,
        error instanceof Problem && error.kind === "name-taken" ? t("room-name-taken") : messageOf(error),
      );
      (error instanceof Problem && error.kind === "no-room" ? code : name).focus();
    }
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    void join(seatFor(codeIn(code.value) || "-", name.value), name.value);
  };
  const offered = keptSeats(known)
    .filter(({ name }) => name)
    .slice(0, OFFERED);
  const offer = (/** @type {KeptSeat} */ seat) =>
    button(
      known ? seat.name : `${seat.name} · ${seat.room || seat.code}`,
      () => join(seat, seat.name),
      "primary",
    );
  const hasOffers = offered.length > 0;
  fill(
    controls,
    ...offered.map(offer),
    hasOffers && h("h3", {}, t(known ? "room-someone-else" : "room-another")),
    field(t("room-code"), code),
    field(t("room-name"), name),
    h("button", { class: hasOffers ? "button" : "button primary" }, t("room-join")),
  );
  const title = h("h2", {}, t(hasOffers ? "room-who" : "room-join-title"));
  showPage("narrow", title, h("form", { onsubmit: submit }, controls), h("p", {}, offerButton()));
  if (!hasOffers) (known ? name : code).focus();
}

/**
 * Finds this device's seat under that name, or else a seat whose request to join got no reply. If there is
 * neither, it makes a new seat.
 * @param {string} code
 * @param {string} name
 * @returns {KeptSeat}
 */
function seatFor(code, name) {
  const look = (/** @type {string} */ text) => text.normalize().trim().replace(/\s+/g, " ").toLowerCase();
  const seats = keptSeats(code);
  const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return (
    seats.find((seat) => look(seat.name) === look(name)) ??
    seats.find((seat) => !seat.name) ?? { code, token, name: "" }
  );
}

/**
 * Joins the room. The token is stored before it is sent, so that the seat is not orphaned if the reply is
 * lost.
 * @param {KeptSeat} seat
 * @param {string} name
 */
async function take(seat, name) {
  keepSeat(seat);
  try {
    await call("POST", `rooms/${seat.code}/players`, undefined, { name, token: seat.token });
  } catch (error) {
    const isVoid =
      error instanceof Problem &&
      !error.passing &&
      (!seat.name || ["no-room", "removed", "name-taken"].includes(error.kind));
    if (isVoid) forgetSeat(seat);
    throw error;
  }
}
