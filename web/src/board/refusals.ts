// Telling the player that a move was refused: a message, and a shake of the row or the word.

import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Notice, Refusal } from "../../generated/types.js";
import { t } from "../ui/messages.ts";
import { flash } from "../ui/notices.ts";

const refusals = signal(0);

/** @param board The board that the refusal is about, if there are several. */
export function refuse(refusal: Refusal, board: number | null = null) {
  const sentence = t(`refusal-${refusal.kind}`, refusal);
  refusals.value++;
  flash(board ? t("notice-refused", { refusal: sentence, board }) : sentence);
}

export function notify(notice: Notice) {
  if (notice.kind === "refused") refuse(notice.refusal, notice.board);
  else flash(t(`notice-${notice.kind}`, notice));
}

/** Returns the ref for an element that shakes at each refusal. */
export function useShake(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const count = refusals.value;
  const atFirst = useRef(count);
  useLayoutEffect(() => {
    if (count === atFirst.current || !element.current) return;
    // Reading the width between the two changes starts the animation again.
    element.current.classList.remove("shake");
    void element.current.offsetWidth;
    element.current.classList.add("shake");
  }, [count]);
  return element;
}
