// Hooks for things that take time.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";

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
