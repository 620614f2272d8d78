// The second tap of a double tap must do nothing on the screen that the first one brought up.

/** A change of screen this soon after a tap is taken to come from it, even on a slow phone. */
const AFTER_TAP_MS = 1000;
const HOLD_MS = 350;

let lastTap = -Infinity;
let timer: ReturnType<typeof setTimeout> | undefined;

addEventListener("pointerup", () => (lastTap = performance.now()), { capture: true });
// While taps are ignored, a press hits no control, and would otherwise take the focus away.
addEventListener("mousedown", (event) => isHoldingTaps() && event.preventDefault(), { capture: true });

export function isHoldingTaps() {
  return document.documentElement.hasAttribute("data-holding-taps");
}

/** Call this when the screen changes. If a tap has just happened, further taps are ignored briefly. */
export function holdTaps() {
  if (performance.now() - lastTap > AFTER_TAP_MS) return;
  const { documentElement } = document;
  documentElement.toggleAttribute("data-holding-taps", true);
  clearTimeout(timer);
  timer = setTimeout(() => documentElement.removeAttribute("data-holding-taps"), HOLD_MS);
}
