// Keeps the page's address and the engine's current place in step with each other.
//
// An entry in the browser's history also holds the id of its game, so that a reload or Back brings
// that very game, even if it is over.

import { send, view } from "./player.js";
import { changeSettings, settings } from "./settings.js";

/** The address that was last opened. */
let opened = "";

/** Opens the page's address or, when it has none, the place last chosen. */
export function followAddress() {
  const { address = settings.place, game } = history.state ?? {};
  opened = location.hash.slice(1) || address;
  send((player) => player.open(opened, game));
  if (location.hash) remember();
}

/** Opens the page's address as if the player had just chosen it. */
export function followAgain() {
  history.replaceState(null, "");
  followAddress();
}

/**
 * Goes on to the game that the engine suggests next. The browser's Back button then returns to the current
 * game, unless the next one is just another free game.
 */
export function takeStep() {
  if (view().game?.step?.kind !== "again") history.pushState(null, "");
  send((player) => player.step());
  remember();
}

function remember() {
  const { address, lasting } = view();
  if (lasting && address !== settings.place) changeSettings({ place: address });
}

/** @param {import("../generated/types.js").View} view */
export function showAddress({ address, game }) {
  if (!game) return;
  const hash = address && (location.hash || address !== opened) ? `#${address}` : location.hash;
  const isShown = history.state?.game === game.id && history.state.address === address;
  if (!isShown) history.replaceState({ address, game: game.id }, "", hash || undefined);
}
