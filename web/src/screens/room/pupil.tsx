// A player's page: who is playing, and their room as it changes.

import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoomView } from "../../../generated/types.js";
import { loadEngine } from "../../engine/module.ts";
import type { Cause } from "../../engine/rooms/api.ts";
import type { Connection } from "../../engine/rooms/connection.ts";
import { codeIn, sendOthersAway } from "../../engine/rooms/seats.ts";
import { type Seat, earlierSeats, forgetSeat, keepSeat, keptSeats } from "../../storage/seats.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/messages.ts";
import { closeDialog, goInstead, keep, kept, openOwnDialog, ownDialog, visit } from "../../ui/navigation.ts";
import { Connecting } from "./connecting.tsx";
import { Join } from "./join.tsx";
import { Playing } from "./playing.tsx";
import { messageFor, useRequest } from "./problems.ts";
import { useConnection } from "./use-connection.ts";

export async function open(): Promise<FunctionComponent> {
  await loadEngine();
  return () => <PupilPage key={visit.value.id} />;
}

/** The player's token is kept in the tab's history, so it survives a reload but not a new visit. */
function PupilPage() {
  const code = codeIn(visit.value.address);
  const [{ token, news }] = useState(() => ({
    token: kept<string>("token") ?? earlierSeats.all().get(code),
    news: kept<string>("news") ?? "",
  }));
  if (code && token) return <Seated seat={{ code, token }} />;
  return <Join known={code} news={news} enter={({ code, token }) => show(code, { token })} />;
}

/** Starts a visit to the room with this code, either in a seat or with the question of who is playing. */
function show(code: string, state: { token?: string; news?: string }) {
  goInstead(code);
  keep(state);
}

function Seated({ seat }: { seat: Seat }) {
  const connection = useConnection(seat);
  const [view, ending] = [connection.view.value, connection.ending.value];
  const me = view?.me;
  useEffect(() => void (ending && leave(seat, ending)), [ending]);
  useEffect(() => void (view && noteSeat(seat, view)), [me?.name, me?.left]);
  useEffect(() => void (me && !me.left && connection.persist(() => sendOthersAway(seat))), [Boolean(me)]);
  if (!view || !me || me.left) return <Connecting trouble={connection.trouble.value} />;
  const { which } = ownDialog();
  return (
    <>
      <Playing connection={connection} view={view} me={me} />
      {which === "change-player" && <ChangePlayer connection={connection} view={view} />}
      {which === "renamed" && (
        <Dialog title={t("room-renamed", { name: me.name })}>
          <Button look="primary" onClick={closeDialog}>
            {t("room-ok")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** Stores the seat under the name that the server has for it, and tells the player if the host has changed that. */
function noteSeat(seat: Seat, { me, name: room, expires }: RoomView) {
  if (!me) return;
  const before = keptSeats(seat.code).find(({ token }) => token === seat.token)?.name;
  keepSeat({ ...seat, name: me.name, room, expires });
  keep({ token: seat.token });
  if (me.left) show(seat.code, {});
  else if (before && before !== me.name) openOwnDialog("renamed");
}

/** Forgets a seat that the server no longer has, and says why. */
function leave(seat: Seat, ending: Cause) {
  const isRoomGone = ending.kind === "no-room";
  if (ending.kind !== "unreadable") [seat, ...(isRoomGone ? keptSeats(seat.code) : [])].forEach(forgetSeat);
  const news = isRoomGone
    ? t("room-gone")
    : ending.kind === "bad-token"
      ? t("room-moved")
      : messageFor(ending);
  show(isRoomGone ? "" : seat.code, { news });
}

function ChangePlayer({ connection, view: { me, live } }: { connection: Connection; view: RoomView }) {
  const { run, problem } = useRequest();
  return (
    <Dialog title={t("room-leave")}>
      <p>{t("room-leave-note", { name: me?.name })}</p>
      {live && me?.status === "playing" && <p class="problem">{t("room-leave-warning")}</p>}
      <p class="problem" aria-live="polite">
        {problem}
      </p>
      <Button look="primary" onClick={() => run(() => connection.sendOnce("POST", "/leave"))}>
        {t("room-leave")}
      </Button>
    </Dialog>
  );
}
