// The time for a turn, as a button that stops and starts it.

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../ui/messages.ts";

/** With this many seconds left, the clock turns red. */
const LATE = 5;

interface ClockProps {
  seconds: number;
  isRunning: boolean;
  onToggle: () => unknown;
  onTimeUp: () => unknown;
}

/** Draw it with a new key for each turn. */
export function Clock({ seconds, isRunning, onToggle, onTimeUp }: ClockProps) {
  const [left, setLeft] = useState(seconds);
  const latest = useRef({ left, onTimeUp });
  latest.current.onTimeUp = onTimeUp;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => {
      setLeft(--latest.current.left);
      if (latest.current.left > 0) return;
      clearInterval(timer);
      latest.current.onTimeUp();
    }, 1000);
    return () => clearInterval(timer);
  }, [isRunning]);
  return (
    <button
      type="button"
      class={left <= LATE ? "clock short" : "clock"}
      title={t("class-clock")}
      aria-pressed={isRunning}
      onClick={onToggle}
    >
      {left}
    </button>
  );
}
