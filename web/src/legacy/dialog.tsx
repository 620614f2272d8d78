// Dialogs for the screens that build their own elements. They have no entry in the browser's history.

import { type VNode, render } from "preact";
import { Dialog, Question } from "../ui/dialog.tsx";
import { t } from "../ui/messages.ts";
import { CopyDialog } from "../ui/share.tsx";
import { SiteDialog } from "../ui/site-dialog.tsx";
import type { Child } from "./dom.js";
import { Nodes, dialogHolder } from "./host.tsx";

function show(dialog: VNode | null) {
  render(dialog, dialogHolder);
}

export function closeDialog() {
  show(null);
}

/**
 * Shows a dialog, replacing any that is open. A control with the same name as the focused one gets the focus,
 * so a dialog can redraw itself by calling this again.
 */
export function showDialog(title: string, ...content: Child[]) {
  const focused = document.activeElement?.getAttribute("name");
  const scrolled = dialogHolder.querySelector(".dialog-body")?.scrollTop ?? 0;
  show(
    <Dialog key={title} title={title} onClose={closeDialog}>
      <Nodes nodes={content.flatMap((child) => child || [])} />
    </Dialog>,
  );
  const body = dialogHolder.querySelector<HTMLElement>(".dialog-body");
  const same = [...dialogHolder.querySelectorAll<HTMLElement>("[name]:enabled")].find(
    (control) => control.getAttribute("name") === focused,
  );
  if (same) body?.scrollTo(0, scrolled);
  (same ?? body)?.focus();
}

/**
 * @param group The prefix of the ids of the question's messages.
 * @param label The label of the button that goes ahead.
 */
export function showQuestion(group: "restart" | "forget", label: string, goAhead: () => unknown) {
  show(
    <Question
      title={t(`${group}-title`)}
      note={t(`${group}-note`)}
      cancel={t(`${group}-cancel`)}
      confirm={label}
      onConfirm={goAhead}
      onClose={closeDialog}
    />,
  );
}

export function showToCopy(text: string) {
  show(<CopyDialog text={text} onClose={closeDialog} />);
}

export function askForSite(then: (site: string) => unknown) {
  const kept = (site: string) => {
    closeDialog();
    then(site);
  };
  show(<SiteDialog onKept={kept} onClose={closeDialog} />);
}
