// The frame of a question that is no game: the question above, and what answers it within a thumb's reach.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLasted } from "../ui/hooks.ts";
import { Toast } from "../ui/screen.tsx";
import { holdTaps, once } from "../ui/taps.ts";

/** Enter goes on only after a correction has been in sight this long, as an earlier one was meant for the answer. */
const READING_MS = 500;

interface QuestionPageProps {
  /** What to do, or what has happened. */
  task: string;
  /** Tells this question from the one before it. */
  turn: string;
  /** The row above the question, such as the progress. */
  head: ComponentChildren;
  children: ComponentChildren;
}

export function QuestionPage({ task, turn, head, children }: QuestionPageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    holdTaps();
    if (!document.activeElement?.matches("input, dialog *")) heading.current?.focus({ preventScroll: true });
  }, [turn]);
  return (
    <main class="screen question">
      <div class="question-head">{head}</div>
      <h2 ref={heading} tabIndex={-1}>
        {task}
      </h2>
      {children}
      <Toast />
    </main>
  );
}

/** The main button after an answer. It takes the focus once the correction could have been read. */
export function NextButton({ onClick, children }: { onClick: () => unknown; children: ComponentChildren }) {
  const button = useRef<HTMLButtonElement>(null);
  const hasBeenRead = useLasted(true, READING_MS);
  useLayoutEffect(holdTaps, []);
  useLayoutEffect(() => {
    if (hasBeenRead && !document.querySelector("dialog[open]"))
      button.current?.focus({ preventScroll: true });
  }, [hasBeenRead]);
  return (
    <button ref={button} type="button" class="button primary" onClick={once(onClick)}>
      {children}
    </button>
  );
}
