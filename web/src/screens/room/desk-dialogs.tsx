// The desk's dialogs about the whole room.

import { Flag, MonitorSmartphone, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { deleteRoom } from "../../engine/rooms/hosted.ts";
import { Button } from "../../ui/button.tsx";
import { dayText, endOfDay, longDate } from "../../ui/dates.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { LinkBox } from "../../ui/link-box.tsx";
import { t } from "../../ui/messages.ts";
import { closeDialog, goInstead, openOwnDialog, ownDialog } from "../../ui/navigation.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Confirm } from "./confirm.tsx";
import { DueField } from "./due.tsx";
import type { HostProps } from "./host.tsx";
import { roomLink, siteForPhones } from "./invite.tsx";
import { useRequest } from "./problems.ts";

export function DeskDialogs(props: HostProps) {
  const { hosted, connection, view } = props;
  const finish = () => connection.sendOnce("PATCH", "", { finished: true });
  const erase = async () => {
    await deleteRoom(hosted);
    goInstead(view.mode === "cards" ? "lists" : `results/${hosted.id}`);
  };
  switch (ownDialog().which) {
    case "more":
      return <Menu {...props} />;
    case "link":
      return <PupilsLink {...props} />;
    case "due":
      return <DueDialog {...props} />;
    case "host-link":
      return <HostsLink {...props} />;
    case "finish":
      return <Confirm title={t("desk-finish")} note={t("desk-finish-note")} act={finish} />;
    case "delete":
      return <Confirm title={t("desk-delete")} note={t("desk-delete-note")} act={erase} />;
    default:
      return null;
  }
}

function Menu({ view: { name, phase, words, expires, lang } }: HostProps) {
  return (
    <Dialog title={name || t("lists-more")}>
      {/* The words start folded, since this screen may be projected for the class. */}
      <details>
        <summary>{t("desk-words")}</summary>
        <p lang={lang}>{words?.map(({ word }) => word).join(" · ")}</p>
      </details>
      <Rows>
        <Row
          icon={MonitorSmartphone}
          label={t("desk-other-device")}
          onClick={() => openOwnDialog("host-link")}
        />
        {phase !== "finished" && (
          <Row icon={Flag} label={t("desk-finish")} onClick={() => openOwnDialog("finish")} />
        )}
        <Row icon={Trash2} label={t("desk-delete")} onClick={() => openOwnDialog("delete")} />
      </Rows>
      <p class="muted">{t("desk-expires", { date: longDate(expires) })}</p>
    </Dialog>
  );
}

function PupilsLink({ hosted, view: { name, due } }: HostProps) {
  const link = roomLink(hosted.room.code);
  const message = [name, due && t("room-due", { date: longDate(due) }), link].filter(Boolean).join("\n");
  return (
    <Dialog title={t("desk-share")}>
      <LinkBox label={t("lists-link")} link={link} message={message} isMain />
    </Dialog>
  );
}

function HostsLink({ hosted: { room } }: HostProps) {
  const [isShown, setIsShown] = useState(false);
  return (
    <Dialog title={t("desk-other-device")}>
      <p class="problem">{t("desk-host-warning")}</p>
      {isShown ? (
        <LinkBox
          label={t("desk-host-link")}
          link={`${siteForPhones()}class.html#${room.code}/host/${room.token}`}
        />
      ) : (
        <Button onClick={() => setIsShown(true)}>{t("desk-show-host-link")}</Button>
      )}
    </Dialog>
  );
}

function DueDialog({ connection, view: { due, now, expires } }: HostProps) {
  const [day, setDay] = useState(due && due > now ? dayText(due) : "");
  const { run, problem } = useRequest();
  const save = (event: Event) => {
    event.preventDefault();
    void run(() => connection.sendOnce("PATCH", "", { due: endOfDay(day) }), closeDialog);
  };
  return (
    <Dialog title={t("desk-set-due")}>
      <form class="form" onSubmit={save}>
        <DueField value={day} expires={expires} isRequired onChange={setDay} />
        <p class="problem" aria-live="polite">
          {problem}
        </p>
        <Button look="primary">{t("desk-save")}</Button>
      </form>
    </Dialog>
  );
}
