// The passing message: what has just happened. The game shows it in its status line, and any other screen
// in a toast.

import { signal } from "@preact/signals";

const LINGER_MS = 5000;

export interface Notice {
  /** A number of its own, so that a repeated message is announced again. */
  id: number;
  text: string;
  undo?: () => void;
}

export const notice = signal<Notice | undefined>(undefined);

let count = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a message for a few seconds. One that can be undone stays until it is dismissed. */
export function flash(text: string, undo?: () => void) {
  clearTimeout(timer);
  if (!undo) timer = setTimeout(dismiss, LINGER_MS);
  notice.value = { id: ++count, text, undo };
}

export function dismiss() {
  notice.value = undefined;
}
