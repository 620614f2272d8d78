// Keeps the page's address and the engine's current place in step with each other.

import { signal } from "@preact/signals";
import type { View } from "../../../generated/types.js";
import { dayOf } from "../../engine/days.ts";
import { send, view } from "../../engine/solo.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { type Visit, dialog, go, keep, kept, visit } from "../../ui/navigation.ts";

/** The visit whose address the engine was last given. Until it is the current one, the view is of another. */
export const openedVisit = signal<Visit | undefined>(undefined);

const today = () => dayOf(new Date());

/** The address that the current visit asks for: its own or, when it has none, the place last chosen. */
export function wantedAddress(): string {
  return location.hash.slice(1) || (kept<string>("address") ?? settings.peek().place);
}

export function openAddress() {
  const [address, game, day] = [wantedAddress(), kept<number>("game"), kept<number>("day")];
  const isLeftOver = day === undefined ? !location.hash : day < today();
  // A dialog that survived a reload may be about the game under it, so that game must stay.
  if (visit.peek().isFirst && !dialog.peek()) send((player) => player.arrive(address, game, isLeftOver));
  else send((player) => player.open(address, game));
  openedVisit.value = visit.peek();
  noteTheDay();
}

/** Records that the player has used this screen today, so that a reload brings it back as it is. */
export function noteTheDay() {
  if (kept("day") !== today()) keep({ day: today() });
}

/** Greets a player who comes back to an open tab on a later day, as a reload would. */
export function wake() {
  const day = kept<number>("day") ?? today();
  if (document.hidden || dialog.peek() || day >= today()) return;
  send((player) => player.arrive(wantedAddress(), kept("game"), true));
  noteTheDay();
}

/**
 * Goes on to the game that the engine suggests next. The browser's Back button then returns to the current
 * game, unless the next one is just another free game.
 */
export function takeStep() {
  const isAgain = view.peek()?.game?.step?.kind === "again";
  send((player) => player.step());
  if (!isAgain) go(view.peek()?.address ?? "");
}

/** Puts the open game in the address and in the history's entry, so that a reload or Back brings that game. */
export function showAddress({ address, lasting, game }: View) {
  if (!game || (kept("game") === game.id && kept("address") === address)) return;
  // The site's plain address stays plain for as long as it opens the place last chosen.
  const isNamed = Boolean(location.hash) || address !== wantedAddress();
  keep({ address, game: game.id }, isNamed ? address : undefined);
  if (isNamed && lasting && address !== settings.peek().place) changeSettings({ place: address });
}
