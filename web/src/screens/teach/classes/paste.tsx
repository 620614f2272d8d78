// Results that come as links: one that is opened, or a whole chat that is pasted.

import { ClipboardPaste, X } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Collected, LinkError } from "../../../../generated/types.js";
import { findClass } from "../../../engine/classes.ts";
import { collect, results } from "../../../engine/results.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Field } from "../../../ui/controls.tsx";
import { DeadEnd } from "../../../ui/dead-end.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { t } from "../../../ui/messages.ts";
import {
  addressParts,
  closeDialog,
  go,
  goInstead,
  keep,
  openOwnDialog,
  ownDialog,
  useKept,
  visit,
} from "../../../ui/navigation.ts";
import { flash } from "../../../ui/notices.ts";

/** How many senders of damaged links, or of a classmate's game, are named. */
const MOST_SENDERS = 10;

/** The address of a pupil's result, which adds it and shows its report. */
export function ResultLink() {
  const [error, setError] = useState<LinkError>();
  useLayoutEffect(() => {
    const collected = collect(`#r/${addressParts().join("/")}`, null);
    if (collected.ids.length === 0) return setError(collected.errors[0]);
    goInstead(`results/${collected.ids[0]}`);
    keep({ news: newsOf(collected) });
  }, []);
  return error ? <DeadEnd message={t(`sent-${error.kind}`)} /> : null;
}

/**
 * The button for pasting results. A paste anywhere on the screen does the same.
 * @param classId The class that gets results whose homework this browser does not know.
 */
export function PasteButton({ classId, isMain }: { classId: string | null; isMain: boolean }) {
  const isOpen = ownDialog().which === "paste";
  const [problem, setProblem] = useState("");
  const take = (text: string) => {
    const collected = collect(text, classId);
    if (collected.ids.length + collected.errors.length > 0) show(collected);
    else (isOpen ? setProblem : flash)(t("results-no-links"));
  };
  useWindowEvent("paste", (event) => {
    const isForAField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!isOpen && (isForAField || document.querySelector("dialog[open]"))) return;
    event.preventDefault();
    take(event.clipboardData?.getData("text/plain") ?? "");
  });
  const open = () => {
    setProblem("");
    openOwnDialog("paste");
  };
  return (
    <>
      <Button look={isMain ? "primary" : undefined} icon={ClipboardPaste} onClick={open}>
        {t("results-paste-button")}
      </Button>
      {isOpen && <PasteDialog take={take} problem={problem} />}
    </>
  );
}

function PasteDialog({ take, problem }: { take: (text: string) => unknown; problem: string }) {
  // Some phones' keyboards paste by typing, with no paste event, so the text may also be sent with the button.
  const [text, setText] = useState("");
  return (
    <Dialog title={t("results-paste-button")}>
      <Field label={t("results-paste")}>
        <textarea
          rows={5}
          spellcheck={false}
          autofocus
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      <p class="problem" aria-live="polite">
        {problem}
      </p>
      <Button look="primary" onClick={() => take(text)}>
        {t("results-add")}
      </Button>
      <p class="muted">{t("results-on-trust")}</p>
    </Dialog>
  );
}

/** Goes to where the results landed, and says there what the text held. */
function show(collected: Collected) {
  const address = destinationOf(collected.ids);
  const { address: here } = visit.peek();
  const isHere = here === address || (collected.ids.length === 1 && here === `results/${collected.ids[0]}`);
  if (!address || isHere) closeDialog();
  else go(address);
  keep({ news: newsOf(collected) });
}

function destinationOf(ids: string[]) {
  const classIds = new Set(ids.map((id) => findClass(results.get(id)?.value.class ?? null)?.id));
  const [classId] = classIds;
  if (classIds.size !== 1) return ids.length > 0 ? "classes" : undefined;
  return classId ? `class/${classId}` : ids.length === 1 ? `results/${ids[0]}` : "class/none";
}

function newsOf({ added, known, removed, renamed, errors, senders, ids, unread }: Collected) {
  const sentences = [
    t("results-added", { n: added }),
    known > 0 && t("results-known", { n: known }),
    ...renamed.slice(0, MOST_SENDERS).map(([other, name]) => t("results-renamed", { other, name })),
    removed > 0 && t("results-still-removed", { n: removed }),
    unread > 0 && t("results-unread", { n: unread, most: added + known + removed + errors.length }),
    errors.length > 0 && t("results-unreadable", { n: errors.length }),
    ...senders.slice(0, MOST_SENDERS).map((text) => t("results-sender", { text })),
    destinationOf(ids) === "classes" && t("results-several"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What the last paste or link brought. It stays until it is dismissed, since it may name a damaged link. */
export function PasteNews() {
  const [news, setNews] = useKept("news", () => "");
  return (
    <div class={news ? "note paste-news" : "unseen"} aria-live="polite">
      {news && <p>{news}</p>}
      {news && <IconButton icon={X} label={t("dialog-close")} onClick={() => setNews("")} />}
    </div>
  );
}
