// What has gone wrong with storage, for the shell to tell the player.

import { computed, signal } from "@preact/signals";

export type Trouble = "blocked" | "full" | "damaged" | "newer";

/** The reason for each write that failed and has not been made good, by what was written. */
const unsaved = signal<Record<string, Trouble>>({});
/** The troubles with reading that the player has yet to dismiss. Each kind is reported once. */
const unread = signal<Trouble[]>([]);
const reported = new Set<Trouble>();

/** The trouble to show. A failed write cannot be dismissed: it lasts for as long as something is unsaved. */
export const trouble = computed<{ kind: Trouble; canDismiss: boolean } | undefined>(() => {
  const [lasting] = Object.values(unsaved.value);
  const kind = lasting ?? unread.value.at(0);
  return kind && { kind, canDismiss: !lasting };
});

export function dismissTrouble() {
  unread.value = unread.value.slice(1);
}

export function report(kind: Trouble) {
  if (reported.has(kind)) return;
  reported.add(kind);
  // Storage may be read while a screen is being drawn, when no state may change.
  queueMicrotask(() => (unread.value = [...unread.value, kind]));
}

/** Reports the error of a failed read. */
export function reportError(error: unknown) {
  report(kindOf(error));
}

export function noteUnsaved(name: string, error: unknown) {
  if (!(name in unsaved.peek())) unsaved.value = { ...unsaved.peek(), [name]: kindOf(error) };
}

export function noteSaved(name: string) {
  if (!(name in unsaved.peek())) return;
  unsaved.value = Object.fromEntries(Object.entries(unsaved.peek()).filter(([other]) => other !== name));
}

function kindOf(error: unknown): Trouble {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}
