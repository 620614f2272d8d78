// The external game that is being typed in: one played on another site.

import type { ExternalGame } from "../../generated/types.js";
import { Slot } from "./slot.ts";

const ROWS = 6;

/** `asked` says whether the coach's help with it is showing. */
export type ExternalDraft = ExternalGame & { version: 1; asked: boolean };

export const externalSlot = new Slot<ExternalDraft>("elsewhere", (text) => {
  const draft = JSON.parse(text);
  if (draft.version !== 1 || draft.rows.length !== ROWS) throw new Error("unreadable");
  return draft;
});

export function blankDraft(lang: string): ExternalDraft {
  const rows = Array.from({ length: ROWS }, () => ({ guess: "", marks: "-----" }));
  return { version: 1, lang, hard: false, rows, answer: "", asked: false };
}
