// One row of a list's table: a picture, a word, its clue, and a note if the word is left out or shortened.

import { ArrowDown, ArrowUp, ImagePlus, X } from "lucide-preact";
import { useMemo, useReducer } from "preact/hooks";
import type { Edit, Entry, ListRow, RowProblem } from "../../../../generated/types.js";
import { IconButton } from "../../../ui/button.tsx";
import { t } from "../../../ui/messages.ts";
import { openOwnDialog } from "../../../ui/navigation.ts";
import { Picture } from "../../../ui/picture.tsx";
import { pastedContent } from "../lists/import.ts";
import type { Editing } from "./editing.ts";
import { type Column, isSeveralCells, pasteCells, settleWord } from "./pasting.ts";
import { whyLeftOut } from "./reasons.ts";

/** What the table does for its rows. */
export interface RowActions {
  /** Puts the focus in a row's word or clue, or on one of its buttons. */
  focus(id: number, part: Column | "up" | "down"): void;
  /** Goes to the next row, which is added if there is none. */
  next(id: number): void;
  remove(id: number): void;
}

interface RowProps {
  editing: Editing;
  actions: RowActions;
  row: ListRow;
  number: number;
  problem?: RowProblem;
  /** What the row plays as, if that has a picture or came from some notation. */
  entry?: Entry;
  /** Only the row that was last pointed at or typed in has buttons, which makes the others quick to draw. */
  isActive: boolean;
}

/** A row is drawn again only when its own props change, and so not at each step of a scroll. */
export function TableRow(props: RowProps) {
  return useMemo(() => <RowContent {...props} />, Object.values(props));
}

function RowContent(props: RowProps) {
  const { editing, actions, row, number, problem, isActive } = props;
  const name = row.word || number;
  const move = (by: number) => {
    editing.change([{ move: [row.id, by] }]);
    actions.focus(row.id, by < 0 ? "up" : "down");
  };
  return (
    <div class={problem ? "list-row skipped" : "list-row"} role="listitem" data-row={row.id}>
      <PictureButton {...props} />
      <Cell {...props} column="word" />
      <Cell {...props} column="clue" />
      {isActive && (
        <div class="row-tools">
          <IconButton id="row-up" icon={ArrowUp} label={t("lists-up", { name })} onClick={() => move(-1)} />
          <IconButton
            id="row-down"
            icon={ArrowDown}
            label={t("lists-down", { name })}
            onClick={() => move(1)}
          />
          <IconButton icon={X} label={t("lists-remove", { name })} onClick={() => actions.remove(row.id)} />
        </div>
      )}
      {(problem || row.written) && <Note {...props} />}
    </div>
  );
}

function PictureButton({ row, number, entry, isActive }: RowProps) {
  const code = entry?.picture ?? row.picture;
  return (
    <button
      type="button"
      class="row-picture"
      aria-label={t(code ? "picture-change" : "picture-add", { name: row.word || number })}
      onClick={() => openOwnDialog("picture", row.id)}
    >
      {code ? <Picture code={code} /> : isActive && <ImagePlus />}
    </button>
  );
}

function Cell({ editing, actions, row, number, problem, column }: RowProps & { column: Column }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const field = `${column} ${row.id}`;
  // A word is shown as it was written, so that editing `colour/color` does not lose its second form.
  const value = editing.unsavedText(field) ?? (column === "word" ? (row.written ?? row.word) : row.clue);
  const label = t(column === "word" ? "create-word" : "game-clue");
  const type = (typed: string) => {
    const text = typed.replace(/[\n\r]+/g, " ");
    const edit: Edit = column === "word" ? { word: [row.id, text, null] } : { clue: [row.id, text] };
    editing.type(field, text, edit);
    redraw();
  };
  const goOn = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (column === "word") actions.focus(row.id, "clue");
    else actions.next(row.id);
  };
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!isSeveralCells(text, column, { ...row, [column]: value })) return;
    event.preventDefault();
    void pasteCells(editing, row.id, column, pastedContent(event.clipboardData));
  };
  return (
    // The box holds an unseen copy of the text, and so grows with it.
    <div class={`cell-box ${column}`} data-text={value}>
      <textarea
        rows={1}
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="next"
        placeholder={label}
        aria-label={`${label} ${number}`}
        aria-invalid={(column === "word" && Boolean(problem)) || undefined}
        aria-describedby={problem || row.written ? `note-${row.id}` : undefined}
        value={value}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={({ currentTarget }) => column === "word" && settleWord(editing, row.id, currentTarget.value)}
        onKeyDown={goOn}
        onPaste={paste}
      />
    </div>
  );
}

function Note({ editing, actions, row, problem, entry }: RowProps) {
  const use = (word: string) => {
    editing.change([{ word: [row.id, word, null] }]);
    actions.focus(row.id, "word");
  };
  const reason = problem && whyLeftOut(problem, row);
  const { line, word, written = "" } = row;
  const isDivided = written.replaceAll("-", "") === word.replaceAll("-", "") && written !== word;
  return (
    <p class="row-note" id={`note-${row.id}`}>
      {!reason && t(isDivided ? "lists-divided" : "lists-trimmed", { text: word })}
      {!reason && entry?.others && ` ${t("lists-also-right", { words: entry.others })}`}
      {reason && (line ? t("lists-skipped-line", { line, reason }) : t("lists-skipped", { reason }))}{" "}
      {row.aside && (
        <button type="button" class="link" onClick={() => use(word)}>
          {t("lists-use-row")}
        </button>
      )}
      {!reason && isDivided && (
        <button type="button" class="link" onClick={() => use(written)}>
          {t("lists-keep-hyphens")}
        </button>
      )}
    </p>
  );
}
