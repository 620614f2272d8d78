// Hooks for things that take time, and for things beyond a component.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Whether `isOn` has been true for at least `milliseconds`. */
export function useLasted(isOn: boolean, milliseconds: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useLayoutEffect(() => {
    if (!isOn) return setHasLasted(false);
    const timer = setTimeout(() => setHasLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, [isOn]);
  return isOn && hasLasted;
}

/**
 * The outcome of `work`, which runs again whenever `key` changes. There is none while it is under way.
 * @param work It can ask `isWanted` whether to go on.
 */
export function useAnswer<T>(
  key: string,
  work: (isWanted: () => boolean) => Promise<T>,
): { value: T } | undefined {
  const [answer, setAnswer] = useState<{ key: string; value: T }>();
  useEffect(() => {
    let isWanted = true;
    void work(() => isWanted).then((value) => isWanted && setAnswer({ key, value }));
    return () => void (isWanted = false);
  }, [key]);
  return answer?.key === key ? answer : undefined;
}

const RETRY_MS = 4000;

/** For as long as something has failed, tries it again every few seconds, and when the connection returns. */
export function useRetries(hasFailed: boolean, retry: () => unknown) {
  useEffect(() => {
    if (!hasFailed) return undefined;
    const timer = setInterval(retry, RETRY_MS);
    addEventListener("online", retry);
    return () => {
      clearInterval(timer);
      removeEventListener("online", retry);
    };
  }, [hasFailed]);
}

/** Listens to an event of the window, before any element does, for as long as the component is drawn. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Type]) => void latest.current(event);
    addEventListener(type, listen, { capture: true });
    return () => removeEventListener(type, listen, { capture: true });
  }, [type]);
}

/** Gives the page's body these classes, for a screen whose styles reach beyond its own elements. */
export function useBodyClass(...names: (string | false)[]) {
  const classes = names.filter((name) => name !== false);
  useLayoutEffect(() => {
    document.body.classList.add(...classes);
    return () => document.body.classList.remove(...classes);
  }, [classes.join()]);
}
