// The host's one main button in a live room, which starts the next round or ends the current one.

import { useLayoutEffect } from "preact/hooks";
import type { RoomView } from "../../../generated/types.js";
import type { Connection } from "../../engine/rooms/connection.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/messages.ts";
import { openOwnDialog, ownDialog } from "../../ui/navigation.ts";
import { holdTaps } from "../../ui/taps.ts";
import { Confirm } from "./confirm.tsx";
import { useRequest } from "./problems.ts";

export function Advance({ connection, view }: { connection: Connection; view: RoomView }) {
  const { phase, round, live, locked, mode } = view;
  const { run, problem } = useRequest();
  // The button under the finger is about to be replaced, and a double tap must not press the new one.
  useLayoutEffect(holdTaps, [phase, round]);
  if (!live || phase === "finished") return null;
  const number = (round ?? -1) + 2;
  const begin = () => connection.sendOnce("POST", "/begin", { round: number - 1 });
  const lockAndBegin = () => connection.sendOnce("PATCH", "", { locked: true }).then(begin);
  const offersLock = phase === "lobby" && !locked && mode !== "cards";
  const { which, about } = ownDialog();
  return (
    <>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {offersLock && (
        <Button look="primary" onClick={() => run(lockAndBegin)}>
          {t("desk-lock-and-start")}
        </Button>
      )}
      {phase === "playing" ? (
        <Button key="end" onClick={() => openOwnDialog("end", round ?? 0)}>
          {t("desk-end")}
        </Button>
      ) : (
        <Button key="begin" look={offersLock ? undefined : "primary"} onClick={() => run(begin)}>
          {mode === "cards" && round !== null ? t("room-next") : t("desk-start", { number })}
        </Button>
      )}
      {which === "end" && phase === "playing" && about === round && (
        <Confirm
          title={t("desk-end")}
          note={t("desk-end-note")}
          act={() => connection.sendOnce("POST", "/end", { round })}
        />
      )}
    </>
  );
}
