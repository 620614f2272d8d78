// The time to the next day's puzzles.

import { useEffect, useState } from "preact/hooks";

function timeLeft() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const seconds = Math.floor((midnight.getTime() - now.getTime()) / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

export function Countdown() {
  const [text, setText] = useState(timeLeft);
  useEffect(() => {
    const timer = setInterval(() => setText(timeLeft()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <b role="timer">{text}</b>;
}
