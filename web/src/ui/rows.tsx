// A card of rows, each of which leads somewhere or does something.

import { ChevronRight, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { once } from "./taps.ts";

export function Rows({ children }: { children: ComponentChildren }) {
  return <div class="rows">{children}</div>;
}

type RowProps = { icon: LucideIcon; label: string; note?: string } & (
  { href: string } | { onClick: () => unknown }
);

export function Row({ icon: Icon, label, note, ...action }: RowProps) {
  const content = (
    <>
      <Icon />
      <span>
        <b>{label}</b>
        {note && <span class="muted"> {note}</span>}
      </span>
      <ChevronRight />
    </>
  );
  if ("href" in action) return <a {...action}>{content}</a>;
  return (
    <button type="button" onClick={once(action.onClick)}>
      {content}
    </button>
  );
}
