// Buttons.

import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { once } from "./taps.ts";

interface ButtonProps {
  /** A screen has one primary button. */
  look?: "primary" | "small";
  icon?: LucideIcon;
  /** A button with no handler submits its form. */
  onClick?: () => unknown;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ look, icon: Icon, onClick, disabled, children }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      disabled={disabled}
      onClick={onClick && once(onClick)}
    >
      {Icon && <Icon />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: (event: MouseEvent) => unknown;
  id?: string;
  disabled?: boolean;
}

export function IconButton({ icon: Icon, label, ...attributes }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...attributes}>
      <Icon />
    </button>
  );
}
