// What to say when the server refuses a request or does not answer it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cause, causeOfProblem } from "../../engine/rooms/api.ts";
import { t } from "../../ui/messages.ts";

export function messageFor(cause: Cause): string {
  switch (cause.kind) {
    case "refused":
      return t(`refusal-${cause.refusal.kind}`, cause.refusal);
    case "no-game":
      return t(`setup-${cause.setup.kind}`, cause.setup);
    case "storage":
      return t(`database-${cause.cause}`);
    case "other-word":
      return t("retry-other-word");
    case "no-practice":
      return t("api-malformed");
    case "out-of-range": {
      const field = cause.field as "rounds" | "words" | "seconds";
      return t("api-out-of-range", { most: cause.most, field: t(`field-${field}`) });
    }
    default:
      return t(`api-${cause.kind}`, cause);
  }
}

/** What to say while a request or a connection is being tried again. */
export function troubleText(cause: Cause | undefined): string {
  return !cause ? "" : cause.kind === "offline" ? t("room-reconnecting") : messageFor(cause);
}

/** Runs one request at a time, and keeps the message of its failure. */
export function useRequest() {
  const [state, setState] = useState<{ isBusy: boolean; cause?: Cause }>({ isBusy: false });
  const live = useRef({ isBusy: false, isShown: true });
  useLayoutEffect(() => () => void (live.current.isShown = false), []);
  /** @param then Called with the reply, unless the user has left the screen meanwhile. */
  const run = async <Reply>(request: () => Promise<Reply>, then?: (reply: Reply) => unknown) => {
    if (live.current.isBusy) return;
    live.current.isBusy = true;
    setState({ isBusy: true });
    const cause = await request().then(
      (reply) => void (live.current.isShown && then?.(reply)),
      causeOfProblem,
    );
    live.current.isBusy = false;
    setState({ isBusy: false, cause });
  };
  return { run, ...state, problem: state.cause && messageFor(state.cause) };
}
