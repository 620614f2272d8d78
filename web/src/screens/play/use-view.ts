// Opens the current address in the engine, and tries again for as long as its files fail to load.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Failure, View } from "../../../generated/types.js";
import { listenToEffects, send, startSolo, view } from "../../engine/solo.ts";
import { useRetries } from "../../ui/hooks.ts";
import { type Visit, visit } from "../../ui/navigation.ts";
import { openAddress, openedVisit, showAddress, wake } from "./address.ts";
import { earlyKeys } from "./early.ts";
import { showEffect } from "./effects.ts";

/** The engine's view of the current address, once it has one, or else why the address has no game. */
export function useView(): { current?: View; failure?: Failure; retry: () => void } {
  const [tries, setTries] = useState(0);
  /** The visit whose files failed to load. It shows the failure while they are tried again. */
  const [failedVisit, setFailedVisit] = useState<Visit>();
  useLayoutEffect(() => {
    let isWanted = true;
    earlyKeys.value = [];
    startSolo().then(
      () => isWanted && openAddress(),
      () => setFailedVisit(visit.peek()),
    );
    return () => void (isWanted = false);
  }, [visit.value, tries]);
  useLayoutEffect(() => listenToEffects((effect) => void showEffect(effect, send)), []);
  useLayoutEffect(() => {
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, []);
  const current = openedVisit.value === visit.value ? view.value : undefined;
  useLayoutEffect(() => {
    if (current) showAddress(current);
    if (current?.game || current?.failure)
      setFailedVisit(current.failure?.kind === "not-loaded" ? visit.peek() : undefined);
  }, [current]);
  const isRetrying = failedVisit === visit.value && !current?.game;
  const retry = () => setTries((count) => count + 1);
  useRetries(isRetrying, retry);
  return { current, failure: current?.failure ?? (isRetrying ? { kind: "not-loaded" } : undefined), retry };
}
