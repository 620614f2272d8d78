// The physical keyboard. A hidden text field holds the focus, because input methods compose text only in a
// field, and screen readers pass letters through only to a field.

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../ui/messages.ts";
import type { Press } from "./keys.ts";

const COMMANDS = ["Enter", "Backspace", "ArrowLeft", "ArrowRight"] as const;

const hasDialog = () => Boolean(document.querySelector("dialog[open]"));

/** Focuses the game's hidden field, on devices that are likely to have a physical keyboard. */
export function focusGame() {
  if (hasDialog() || !matchMedia("(any-hover: hover)").matches) return;
  document.getElementById("typing")?.focus({ preventScroll: true });
}

/** Whether the focus was last moved by a click or a tap, not by a key. */
let isPointing = false;
addEventListener("pointerdown", () => (isPointing = true));
addEventListener("keydown", ({ key }) => key === "Tab" && (isPointing = false));

function isShortcut(event: KeyboardEvent) {
  // AltGr (Ctrl and Alt, on Windows) and a Mac's Option key type letters such as ł and ß.
  if (event.getModifierState("AltGraph")) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && /^[ -~]+$/.test(event.key));
}

interface TypingProps {
  press: Press;
  isInPlay: boolean;
}

function onKeyDown(event: KeyboardEvent, field: HTMLInputElement, { press, isInPlay }: TypingProps) {
  const { key = "", target } = event;
  const control = target instanceof Element && target !== field ? target : null;
  if (hasDialog() || control?.matches("input, select, textarea")) return;
  // Safari marks the key that ends a composition only by this key code.
  if (isShortcut(event) || event.isComposing || event.keyCode === 229) return;
  const command = COMMANDS.find((command) => command === key);
  if (!command && !/^\p{L}\p{M}*$/u.test(key)) return;
  // A button that was clicked keeps the focus, but during play the next Enter is meant for the row.
  if (key === "Enter" && control?.matches("button, a") && !(isPointing && isInPlay)) return;
  event.preventDefault();
  // Editing the row returns to the game, so that the next Enter submits it. After the game, a stray
  // letter leaves the focus on the result's button.
  if (control && isInPlay) field.focus({ preventScroll: true });
  if (key !== "Enter" || !event.repeat) press(command ? { name: command } : { name: "Text", value: key });
}

export function Typing(props: TypingProps) {
  const field = useRef<HTMLInputElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const element = field.current;
    if (!element) return undefined;
    const listen = (event: KeyboardEvent) => onKeyDown(event, element, latest.current);
    const flush = () => {
      const { value } = element;
      element.value = "";
      if (value) latest.current.press({ name: "Text", value });
    };
    element.addEventListener("compositionend", flush);
    element.addEventListener(
      "input",
      (event) => (event instanceof InputEvent && event.isComposing) || flush(),
    );
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, []);
  return (
    <input
      ref={field}
      id="typing"
      class="unseen"
      aria-label={t("game-typing")}
      inputMode="none"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
    />
  );
}
