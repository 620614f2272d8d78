// Results that come as links: one that is opened, or a whole chat that is pasted.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Collected, LinkError } from "../../../../generated/types.js";
import { findClass } from "../../../engine/classes.ts";
import { collect, results } from "../../../engine/results.ts";
import { t } from "../../../ui/messages.ts";
import { addressParts, closeDialog, go, goInstead, keep, visit } from "../../../ui/navigation.ts";
import { PasteButton } from "../../../ui/paste.tsx";
import { UnreadableLink } from "../../../ui/unreadable-link.tsx";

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
  return error ? <UnreadableLink why={error.kind} /> : null;
}

/** @param classId The class that gets results whose homework this browser does not know. */
export function PasteResults({ classId, isMain }: { classId: string | null; isMain: boolean }) {
  const take = (text: string) => {
    const collected = collect(text, classId);
    if (collected.ids.length + collected.errors.length === 0) return t("results-no-links");
    show(collected);
    return undefined;
  };
  return (
    <PasteButton
      label={t("results-paste-button")}
      addLabel={t("results-add")}
      note={t("results-on-trust")}
      take={take}
      isMain={isMain}
    />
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
