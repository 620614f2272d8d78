// The line above the field. It shows the game's standing message, unless a passing one covers it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { dismiss, notice } from "../ui/notices.ts";

export interface Status {
  text: string;
  /** A loud message is news, and a quiet one is a caption. An unseen one is for screen readers alone. */
  tone: "loud" | "quiet" | "unseen";
}

interface StatusLineProps {
  status: Status;
  lead: ComponentChildren;
  actions: ComponentChildren;
}

export function StatusLine({ status, lead, actions }: StatusLineProps) {
  useLayoutEffect(() => void (status.tone === "loud" && dismiss()), [status.text]);
  const passing = notice.value;
  const tone = passing ? "loud" : status.tone;
  return (
    <div id="strip" class={tone === "unseen" ? undefined : "speaking"}>
      <div id="coach">{lead}</div>
      <p id="status" role="status" class={tone}>
        <span key={passing?.id}>{passing?.text ?? status.text}</span>
      </p>
      <div id="actions">{actions}</div>
    </div>
  );
}
