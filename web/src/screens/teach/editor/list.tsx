// One list: its name, the five places that it can go to, and its table.

import { Ellipsis, Languages, Redo2, Undo2 } from "lucide-preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { ListView, OwnList } from "../../../../generated/types.js";
import { bringBack, findList, lists } from "../../../engine/lists.ts";
import { likelyLanguage } from "../../../engine/reader.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { DeadEnd } from "../../../ui/dead-end.tsx";
import { useDrops } from "../../../ui/files.tsx";
import { useAnswer, useWindowEvent } from "../../../ui/hooks.ts";
import { t } from "../../../ui/messages.ts";
import { nameOfLanguage, titleOf } from "../../../ui/names.ts";
import { addressParts, openOwnDialog, ownDialog } from "../../../ui/navigation.ts";
import { dismiss } from "../../../ui/notices.ts";
import { Screen } from "../../../ui/screen.tsx";
import { BackupAge, downloadBackup } from "../backup.tsx";
import { FormScreen } from "../form/form.tsx";
import { PLACES, PlaceCards } from "../form/places.tsx";
import { Editing } from "./editing.ts";
import { ListMenu } from "./menu.tsx";
import { AddedNotes } from "./notes.tsx";
import { addRows } from "./pasting.ts";
import { PictureDialog } from "./picture-dialog.tsx";
import { HowItWasRead } from "./reading.tsx";
import { changeLanguage } from "./source.ts";
import { Table } from "./table.tsx";

/** How many words are needed to say that a list seems to be in another language. */
const FEWEST_TO_JUDGE = 3;

interface EditorProps {
  editing: Editing;
  view: ListView;
}

export function List() {
  const [id, asked] = addressParts();
  const view = findList(id);
  const place = PLACES.find((name) => name === asked);
  if (!view) return <DeadEnd message={t("lists-not-here")} />;
  return place ? <FormScreen list={view.list} place={place} /> : <Editor view={view} />;
}

function Editor({ view }: { view: ListView }) {
  const { list, words } = view;
  const [editing] = useState(() => new Editing(list.id));
  useSavingOnLeaving(editing);
  useDrops(async (files) => {
    for (const file of files) await addRows(editing, file);
  });
  const isUnsaved = lists.isUnsaved(list.id);
  const facts = t("lists-words-in", { n: words, language: nameOfLanguage(list.lang) });
  return (
    <Screen
      title={titleOf(list)}
      heading={<TitleField editing={editing} list={list} />}
      detail={`${facts} · ${t(isUnsaved ? "lists-unsaved" : "lists-saved")}`}
      aside={<Tools editing={editing} view={view} />}
      isWide
    >
      {isUnsaved && (
        <div class="note">
          <p>{t("lists-unsaved-note")}</p>
          <Button look="small" onClick={downloadBackup}>
            {t("backup-now")}
          </Button>
        </div>
      )}
      {list.deleted !== null && (
        <div class="note">
          <p>{t("lists-was-deleted")}</p>
          <Button look="small" onClick={() => bringBack(list.id)}>
            {t("lists-bring-back")}
          </Button>
        </div>
      )}
      <PlaceCards id={list.id} />
      <LanguageProposal editing={editing} view={view} />
      <HowItWasRead editing={editing} list={list} />
      <AddedNotes list={list.id} />
      <Table editing={editing} view={view} />
      <BackupAge />
      {ownDialog().which === "picture" && (
        <PictureDialog editing={editing} view={view} id={Number(ownDialog().about)} />
      )}
      {ownDialog().which === "more" && <ListMenu editing={editing} list={list} />}
    </Screen>
  );
}

function useSavingOnLeaving(editing: Editing) {
  const save = () => editing.save();
  useWindowEvent("pagehide", save);
  useWindowEvent("visibilitychange" as keyof WindowEventMap, save);
  useWindowEvent("focusout", save);
  useLayoutEffect(() => save, []);
}

function TitleField({ editing, list }: { editing: Editing; list: OwnList }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const value = editing.unsavedText("title") ?? list.title;
  const type = (typed: string) => {
    const title = typed.replace(/[\n\r]+/g, " ");
    editing.type("title", title, { title });
    redraw();
  };
  return (
    <div class="cell-box list-title" data-text={value}>
      <textarea
        rows={1}
        maxLength={80}
        autocomplete="off"
        spellcheck={false}
        placeholder={t("lists-name")}
        aria-label={t("lists-name")}
        value={value}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.preventDefault()}
      />
    </div>
  );
}

/** Undo and redo, with their usual keys, and the menu. */
function Tools({ editing, view: { canUndo, canRedo } }: EditorProps) {
  const step = (isRedo: boolean) => {
    dismiss();
    if (isRedo) editing.redo();
    else editing.undo();
  };
  useWindowEvent("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && (key === "z" || key === "y");
    if (!isShortcut || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey);
  });
  return (
    <span class="list-tools">
      <IconButton icon={Undo2} label={t("lists-undo")} disabled={!canUndo} onClick={() => step(false)} />
      <IconButton icon={Redo2} label={t("lists-redo")} disabled={!canRedo} onClick={() => step(true)} />
      <IconButton icon={Ellipsis} label={t("lists-more")} onClick={() => openOwnDialog("more")} />
    </span>
  );
}

function LanguageProposal({ editing, view: { list } }: EditorProps) {
  const words = list.rows.slice(0, 300).flatMap(({ word, aside }) => (word.trim() && !aside ? word : []));
  const [likely, setLikely] = useState(list.lang);
  // The last answer stands while the next is on its way, so that the table does not jump as she types.
  useAnswer([list.lang, ...words].join("\n"), async (isWanted) => {
    const lang = words.length < FEWEST_TO_JUDGE ? list.lang : await likelyLanguage(words, list.lang);
    if (isWanted()) setLikely(lang === list.lang ? "" : lang);
  });
  if (!likely || likely === list.lang) return null;
  const language = nameOfLanguage(likely);
  return (
    <div class="note">
      <Languages />
      <p>{t("lists-seem-to-be", { language })}</p>
      <Button look="small" onClick={() => changeLanguage(editing, likely)}>
        {t("lists-change-to", { language })}
      </Button>
    </div>
  );
}
