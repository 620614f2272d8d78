// Notes on the files and the text that were added to a list. They stay until she closes them.

import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { IconButton } from "../../../ui/button.tsx";
import { t } from "../../../ui/messages.ts";

const notes = signal<{ list: string; text: string }[]>([]);

export function addNote(list: string, text: string) {
  notes.value = [...notes.value.filter((note) => note.list !== list || note.text !== text), { list, text }];
}

export function AddedNotes({ list }: { list: string }) {
  const close = (note: object) => (notes.value = notes.value.filter((other) => other !== note));
  return notes.value
    .filter((note) => note.list === list)
    .map((note) => (
      <div class="note added-note" role="alert" key={note.text} ref={showOnce}>
        <p>{note.text}</p>
        <IconButton icon={X} label={t("dialog-close")} onClick={() => close(note)} />
      </div>
    ));
}

/** She may have pasted far down a long list. */
function showOnce(note: HTMLElement | null) {
  note?.scrollIntoView({ block: "nearest" });
}
