// A few large numbers side by side, each over its name.

import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

export function Figures({ children }: { children: ComponentChildren }) {
  return <div class="figures">{children}</div>;
}

interface FigureProps {
  /** The number, or nothing while it is being worked out. */
  value: number | string | undefined;
  label: string;
  icon?: LucideIcon;
}

export function Figure({ value, label, icon: Icon }: FigureProps) {
  return (
    <p>
      <b class={value === undefined ? "pending" : undefined}>
        {Icon && <Icon />}
        {value ?? "…"}
      </b>{" "}
      {label}
    </p>
  );
}
