// The desk's list of players, and what the host can do for each.

import { KeyRound, Pencil, UserRoundMinus } from "lucide-preact";
import type { Standing } from "../../../generated/types.js";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/messages.ts";
import { NameDialog } from "../../ui/name-dialog.tsx";
import { closeDialog, openOwnDialog, ownDialog } from "../../ui/navigation.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Confirm } from "./confirm.tsx";
import type { HostProps } from "./host.tsx";
import { useRequest } from "./problems.ts";
import { Marks } from "./round.tsx";
import { sortedBy } from "./standings.tsx";

export function Players(props: HostProps) {
  const { view } = props;
  const { players, live, rounds, mode } = view;
  const { which = "", about } = ownDialog();
  const chosen = players.find(({ id }) => which.startsWith("player") && id === about);
  const card = (player: Standing) => {
    const { id, name, points, round, left, released } = player;
    const notes = [
      mode !== "cards" && round !== null && t("class-points", { n: points }),
      !live && round !== null && t("run-progress", { number: round + 1, total: rounds }),
      left && t("room-has-left"),
      released && t("desk-released"),
    ];
    return (
      <li key={id}>
        <button type="button" onClick={() => openOwnDialog("player", id)}>
          <b>{name}</b> <Marks view={view} player={player} />{" "}
          <span class="muted">{notes.filter(Boolean).join(" · ")}</span>
        </button>
      </li>
    );
  };
  return (
    <section class="form">
      <h3>{players.length > 0 ? t("room-players", { n: players.length }) : t("desk-nobody")}</h3>
      <ul class="roster">{sortedBy(players).map(card)}</ul>
      {chosen && <PlayerDialog key={which} {...props} player={chosen} which={which} />}
    </section>
  );
}

function PlayerDialog({ connection, player, which }: HostProps & { player: Standing; which: string }) {
  const { id, name, released } = player;
  const { run, problem } = useRequest();
  const path = `/players/${id}`;
  const rename = (name: string) => run(() => connection.sendOnce("PATCH", path, { name }), closeDialog);
  const release = () =>
    run(() => connection.sendOnce(released ? "DELETE" : "POST", `${path}/release`), closeDialog);
  if (which === "player-rename")
    return <NameDialog label={t("room-name")} name={name} maxLength={24} problem={problem} onSave={rename} />;
  if (which === "player-remove")
    return (
      <Confirm
        title={t("desk-remove")}
        note={t("desk-remove-note", { name })}
        act={() => connection.sendOnce("DELETE", path)}
      />
    );
  return (
    <Dialog title={name}>
      <Rows>
        <Row icon={Pencil} label={t("desk-rename")} onClick={() => openOwnDialog("player-rename", id)} />
        <Row
          icon={KeyRound}
          label={t(released ? "desk-reserve" : "desk-release")}
          note={t(released ? "desk-reserve-note" : "desk-release-note", { name })}
          onClick={release}
        />
        <Row
          icon={UserRoundMinus}
          label={t("desk-remove")}
          onClick={() => openOwnDialog("player-remove", id)}
        />
      </Rows>
      <p class="problem" aria-live="polite">
        {problem}
      </p>
    </Dialog>
  );
}
