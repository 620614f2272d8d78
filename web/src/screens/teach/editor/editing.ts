// The list that is being edited. Typing is saved after a pause, and everything else at once.

import type { Edit, ListError, ListRow, OwnList } from "../../../../generated/types.js";
import { changeList, findList, redoChange, undoChange } from "../../../engine/lists.ts";
import { attempt } from "../../../engine/module.ts";
import { randomNumber } from "../../../engine/random.ts";
import { t } from "../../../ui/messages.ts";
import { flash } from "../../../ui/notices.ts";

const PAUSE_MS = 400;

export class Editing {
  /** The field that is being typed in, and its text and edit if they are not saved yet. */
  #typing: { field: string; number: number; unsaved?: [text: string, Edit] } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly id: string) {}

  /** The list as it is stored, once any typing has been saved. */
  get list(): OwnList | undefined {
    this.save();
    return findList(this.id)?.list;
  }

  get rows(): ListRow[] {
    return this.list?.rows ?? [];
  }

  /** What has been typed in a field and is not saved yet. */
  unsavedText(field: string): string | undefined {
    return this.#typing?.field === field ? this.#typing.unsaved?.[0] : undefined;
  }

  /** Notes the text of a field. All that is typed before another field is touched is undone together. */
  type(field: string, text: string, edit: Edit) {
    if (this.#typing?.field !== field) this.save();
    if (this.#typing?.field !== field) this.#typing = { field, number: randomNumber() };
    this.#typing.unsaved = [text, edit];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
  }

  /** Ends the typing in this field, if it was the last thing done, and returns the number that it is undone under. */
  takeTyping(field: string): number | undefined {
    if (this.#typing?.field !== field) return undefined;
    this.save();
    const { number } = this.#typing;
    this.#typing = undefined;
    return number;
  }

  save() {
    const { unsaved, number } = this.#typing ?? {};
    if (!this.#typing || !unsaved) return;
    this.#typing.unsaved = undefined;
    this.#apply([unsaved[1]], number);
  }

  /**
   * Makes one step of edits, and returns whether they were accepted.
   * @param typing The number of the typing that the edits finish, and are undone with.
   */
  change(edits: Edit[], typing?: number): boolean {
    this.save();
    return this.#apply(edits, typing);
  }

  undo() {
    this.save();
    undoChange(this.id);
  }

  redo() {
    this.save();
    redoChange(this.id);
  }

  #apply(edits: Edit[], typing?: number) {
    const { cause } = attempt<void, ListError>(() => changeList(this.id, edits, typing));
    if (cause) flash(t(`unplayable-${cause.kind}`));
    return !cause;
  }
}
