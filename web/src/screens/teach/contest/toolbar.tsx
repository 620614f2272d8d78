// The teacher's buttons, and the keys that press them. A presenter's clicker sends Page Up and Down.

import { useRef } from "preact/hooks";
import type { ContestView } from "../../../../generated/types.js";
import { hasFullScreen, setFullScreen } from "../../../ui/full-screen.ts";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { t } from "../../../ui/messages.ts";
import { holdTaps } from "../../../ui/taps.ts";
import { RunCount } from "../../learn/run-game.tsx";

type Action = "risk" | "undo" | "reveal" | "next" | "finish" | "clock";
export type Actions = Record<Action, () => unknown>;

const KEYS: Partial<Record<string, Action>> = {
  "!": "risk",
  "?": "reveal",
  PageUp: "undo",
  PageDown: "next",
  End: "finish",
  " ": "clock",
};

/** Cards are turned with the arrows too, as slides are. */
const CARD_KEYS: typeof KEYS = { ...KEYS, ArrowLeft: "undo", ArrowRight: "next" };

/** A key pressed this soon after "next" is ignored as an accidental double press, unless it is undo. */
const DOUBLE_PRESS_MS = 350;

function isOffered(action: Action, { canRisk, done, status }: ContestView) {
  const isOn = status !== null;
  const isPlaying = status === "playing";
  return { risk: canRisk, undo: done > 0, reveal: isPlaying, next: isOn, finish: isOn, clock: isPlaying }[
    action
  ];
}

export function useTeachersKeys(view: ContestView, actions: Actions) {
  const lastNext = useRef(-Infinity);
  useWindowEvent("keydown", (event) => {
    const action = actionOf(event, view.exercise?.activity === "cards" ? CARD_KEYS : KEYS);
    if (!action || (view.status === null && action !== "undo")) return;
    event.preventDefault();
    event.stopPropagation();
    const isDouble = action !== "undo" && event.timeStamp - lastNext.current < DOUBLE_PRESS_MS;
    if (event.repeat || isDouble || !isOffered(action, view)) return;
    if (action === "next") lastNext.current = event.timeStamp;
    actions[action]();
  });
}

function actionOf(
  { key, ctrlKey, metaKey, altKey, target }: KeyboardEvent,
  keys: typeof KEYS,
): Action | undefined {
  const isOn = (selector: string) => target instanceof Element && target.matches(selector);
  if (document.querySelector("dialog[open]")) return undefined;
  // In the field of a spelling, every key but the clicker's is for typing.
  if (isOn(".answering input")) return key.startsWith("Page") ? keys[key] : undefined;
  if ((ctrlKey || metaKey) && !altKey) return key === "z" ? "undo" : undefined;
  return key === " " && isOn("button, a") ? undefined : keys[key];
}

export function Toolbar({ view, actions }: { view: ContestView; actions: Actions }) {
  const { activity } = view.choices;
  const tool = (action: Action, label: string, key: string, isEnabled = isOffered(action, view)) => (
    <Tool label={label} shortcut={key} isEnabled={isEnabled} act={actions[action]} />
  );
  return (
    <div class="toolbar">
      <RunCount view={view} />
      {activity === "hangman" && tool("risk", t("class-risk"), "!")}
      {tool("undo", t(activity === "cards" ? "screen-back" : "lists-undo"), "PgUp")}
      {activity !== "cards" && tool("reveal", t("class-reveal"), "?")}
      {activity !== "cards" && tool("next", t("class-skip"), "PgDn", view.status === "playing")}
      {tool("finish", t("class-finish"), "End")}
      {hasFullScreen && <Tool label={t("class-full-screen")} isEnabled act={() => setFullScreen()} />}
    </div>
  );
}

function Tool(props: { label: string; shortcut?: string; isEnabled: boolean; act: () => unknown }) {
  const { label, shortcut, isEnabled, act } = props;
  const press = () => {
    holdTaps();
    act();
  };
  return (
    // A clicked button must not keep the focus, or Enter and the space bar would press it again.
    <button
      type="button"
      class="button"
      disabled={!isEnabled}
      onClick={press}
      onMouseDown={(event) => event.preventDefault()}
    >
      {label}
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}
