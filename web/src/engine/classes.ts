// The teacher's classes.

import type { Class, ClassEdit } from "../../generated/types.js";
import { Documents } from "../storage/documents.ts";
import { askToPersist } from "../storage/local.ts";
import { editClass, emptyClass, openClass } from "./lesson.ts";
import { randomId } from "./random.ts";

export const classes = new Documents("class", openClass);

/** The classes, sorted by name. */
export function myClasses(): Class[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return classes
    .all()
    .map(({ value }) => value)
    .sort((a, b) => compare(a.name, b.name));
}

export function findClass(id: string | null): Class | undefined {
  return id ? classes.get(id)?.value : undefined;
}

/** Stores a new class, and returns its id. Throws a `RosterError`. */
export function createClass(edits: ClassEdit[]): string {
  const id = randomId();
  classes.put(id, editClass(emptyClass(id), edits));
  askToPersist();
  return id;
}

/** Changes a class as it is stored at this moment. Throws a `RosterError`. */
export function changeClass(id: string, edits: ClassEdit[]) {
  classes.change(id, (text) => editClass(text, edits));
}
