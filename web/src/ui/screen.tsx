// The frame of every screen but the game: a column that scrolls, with a toast for what has just happened.

import { ArrowLeft, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "./button.tsx";
import { t } from "./messages.ts";
import { goBack, visit } from "./navigation.ts";
import { dismiss, notice } from "./notices.ts";

/** How far each visit's screen was scrolled, for when the player comes back to it. */
const scrolled = new Map<number, number>();

interface ScreenProps {
  title: string;
  /** What is shown in place of the title, which then only screen readers get. */
  heading?: ComponentChildren;
  /** The address of the screen above this one. The back button goes there if no other screen led here. */
  parent?: string;
  /** A line under the title, and something beside it. */
  detail?: ComponentChildren;
  aside?: ComponentChildren;
  /** Whether its content has columns that can use a wide window. */
  isWide?: boolean;
  children: ComponentChildren;
}

export function Screen({ title, heading, parent, detail, aside, isWide, children }: ScreenProps) {
  const main = useRef<HTMLElement>(null);
  const { id } = visit.value;
  useLayoutEffect(() => {
    // A screen may have put the focus in one of its own fields already.
    const isInField = document.activeElement?.matches("main :is(input, textarea)");
    if (!isInField) main.current?.focus({ preventScroll: true });
    main.current?.scrollTo(0, scrolled.get(id) ?? 0);
  }, [id]);
  useLayoutEffect(() => {
    document.title = `Letrado · ${title}`;
    return () => void (document.title = "Letrado");
  }, [title]);
  return (
    <main
      ref={main}
      class={isWide ? "screen wide" : "screen"}
      tabIndex={-1}
      onScroll={({ currentTarget }) => scrolled.set(id, currentTarget.scrollTop)}
    >
      <div class="screen-head">
        {parent && <IconButton icon={ArrowLeft} label={t("screen-back")} onClick={() => goBack(parent)} />}
        <div>
          <h2 class={heading ? "unseen" : undefined}>{title}</h2>
          {heading}
          {detail && <p class="muted">{detail}</p>}
        </div>
        {aside}
      </div>
      {children}
      <Toast />
    </main>
  );
}

/** Draws its content once the top of the screen has been painted, or at once for a player who comes back. */
export function Below({ children }: { children: ComponentChildren }) {
  const [isDue, setIsDue] = useState(scrolled.has(visit.value.id));
  useEffect(() => {
    const frame = requestAnimationFrame(() => setIsDue(true));
    return () => cancelAnimationFrame(frame);
  }, []);
  return isDue ? <>{children}</> : null;
}

export function Toast() {
  const shown = notice.value;
  const undo = () => {
    dismiss();
    shown?.undo?.();
  };
  return (
    <div class="toast" role="status">
      {shown && <span key={shown.id}>{shown.text}</span>}
      {shown?.undo && (
        <>
          <Button look="small" onClick={undo}>
            {t("lists-undo")}
          </Button>
          <IconButton icon={X} label={t("dialog-close")} onClick={dismiss} />
        </>
      )}
    </div>
  );
}
