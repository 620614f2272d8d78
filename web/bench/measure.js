// Timing inside the page, and reporting a figure beside its yardstick.

export const FRAME_MS = 1000 / 60;
const SLOWDOWN = 4;

export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

export function report(name, value, yardstick, unit, detail) {
  const against = `${(value / yardstick).toFixed(2)} of ${Number(yardstick.toFixed(1))} ${unit}`;
  console.log(`${name}: ${value.toFixed(1)} ${unit}, ${against} (${detail})`);
}

export function median(times) {
  return times.toSorted((a, b) => a - b)[times.length >> 1];
}

export function reportTimes(name, times, yardstick) {
  const range = `first ${times[0].toFixed(1)}, worst ${Math.max(...times).toFixed(1)}`;
  report(name, median(times), yardstick, "ms", `median of ${times.length}; ${range}`);
}

/**
 * Times `act` in the page: from its event of this `type` to the end of the painting of the first
 * frame in which `selector` has `text`. `work` leaves out the idle wait for that frame to begin.
 */
export async function timed(page, type, selector, text, act) {
  const probe = await page.evaluateHandle(
    ([type, selector, text]) => {
      const { document, MutationObserver, requestAnimationFrame } = globalThis;
      let start;
      globalThis.addEventListener(type, () => (start = performance.now()), { capture: true, once: true });
      const result = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)?.textContent.includes(text)) return;
          observer.disconnect();
          const changed = performance.now();
          requestAnimationFrame(() => {
            const idle = performance.now() - changed;
            // A message posted during a frame arrives after its style, layout and paint.
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () =>
              resolve({ total: performance.now() - start, work: performance.now() - start - idle });
            port2.postMessage(0);
          });
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      return { result };
    },
    [type, selector, text],
  );
  // Asking only after the act would put the driver's own work inside the measured time.
  const result = probe.evaluate(({ result }) => result);
  await page.waitForTimeout(50);
  await act();
  return result;
}

/** The lengths of the frames during `act`, shortest first. */
export async function frames(page, act) {
  const times = await page.evaluateHandle(() => {
    const times = [];
    const note = (time) => times.push(time) && globalThis.requestAnimationFrame(note);
    globalThis.requestAnimationFrame(note);
    return times;
  });
  await act();
  const all = await times.jsonValue();
  return all
    .slice(1)
    .map((time, index) => time - all[index])
    .sort((a, b) => a - b);
}
