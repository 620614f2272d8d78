// The dialog that makes a class, or renames one and adds pupils to it.

import { useState } from "preact/hooks";
import type { Class, ClassEdit, Roster, RosterError } from "../../../../generated/types.js";
import { changeClass, createClass } from "../../../engine/classes.ts";
import { readRoster } from "../../../engine/lesson.ts";
import { attempt } from "../../../engine/module.ts";
import { randomNumber } from "../../../engine/random.ts";
import { useDraft } from "../../../storage/drafts.ts";
import { Button } from "../../../ui/button.tsx";
import { Field } from "../../../ui/controls.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/messages.ts";
import type { ComponentChildren } from "preact";

interface ClassDialogProps {
  /** The class to change. With none, a new one is made. */
  existing?: Class;
  onSaved: (id: string) => unknown;
  children?: ComponentChildren;
}

export function ClassDialog({ existing, onSaved, children }: ClassDialogProps) {
  const [draftName, setDraftName] = useDraft("class-name");
  const [newName, setNewName] = useState(existing?.name ?? "");
  const [name, setName] = existing ? [newName, setNewName] : [draftName, setDraftName];
  const [text, setText] = useDraft(`roster ${existing?.id ?? ""}`);
  const [refusal, setRefusal] = useState<RosterError>();
  const { result: roster, cause } = attempt<Roster, RosterError>(() => readRoster(text));
  const problem = cause ?? refusal;
  const save = (event: Event) => {
    event.preventDefault();
    if (!roster) return;
    const edits: ClassEdit[] = [
      { name },
      ...roster.names.map((one): ClassEdit => ({ add: [randomNumber(), one] })),
    ];
    const saved = attempt<string, RosterError>(() => store(existing, edits));
    setRefusal(saved.cause);
    if (!saved.result) return;
    setText("");
    if (!existing) setName("");
    onSaved(saved.result);
  };
  return (
    <Dialog title={t(existing ? "classes-edit" : "classes-new")}>
      <form class="form" onSubmit={save}>
        <Field label={t("classes-name")}>
          <input
            type="text"
            maxLength={80}
            autocomplete="off"
            autofocus={!existing}
            required
            pattern=".*\S.*"
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </Field>
        <Field label={t(existing ? "classes-add-pupils" : "classes-roster")}>
          <textarea
            rows={6}
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </Field>
        {roster && text.trim() && <RosterPreview roster={roster} />}
        <p class="problem" aria-live="polite">
          {problem && t(`roster-${problem.kind}`, problem)}
        </p>
        <Button look="primary">{t(existing ? "desk-save" : "classes-create")}</Button>
        <p class="muted">{t("classes-private")}</p>
      </form>
      {children}
    </Dialog>
  );
}

function store(existing: Class | undefined, edits: ClassEdit[]) {
  if (!existing) return createClass(edits);
  changeClass(existing.id, edits);
  return existing.id;
}

function RosterPreview({ roster: { names, leftOut } }: { roster: Roster }) {
  return (
    <>
      <p class="taken-words" tabIndex={0}>
        <b>{t("classes-pupils", { n: names.length })}</b> {names.join(" · ")}
      </p>
      {leftOut.length > 0 && <p class="note">{t("roster-left-out", { lines: leftOut.join(" · ") })}</p>}
    </>
  );
}
