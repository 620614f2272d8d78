// The buttons of the places where pupils play on their own devices: a live room, and homework.

import { Presentation, Send, Smartphone } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Assignment, ListError } from "../../../../generated/types.js";
import { attempt } from "../../../engine/module.ts";
import { setHomework } from "../../../engine/results.ts";
import { type Pace, createRoom } from "../../../engine/rooms/hosted.ts";
import { askServer, serverInfo } from "../../../engine/rooms/server.ts";
import { changeSettings, settings } from "../../../storage/settings.ts";
import { Button } from "../../../ui/button.tsx";
import { Field } from "../../../ui/controls.tsx";
import { endOfDay } from "../../../ui/dates.ts";
import { t } from "../../../ui/messages.ts";
import { closeDialog, goInstead, openOwnDialog, ownDialog, useKept } from "../../../ui/navigation.ts";
import { Row, Rows } from "../../../ui/rows.tsx";
import { SiteDialog } from "../../../ui/site-dialog.tsx";
import { DueField } from "../../room/due.tsx";
import { useRequest } from "../../room/problems.ts";
import { pupilsSite, sendHomework } from "../classes/homework-link.tsx";
import type { Filling } from "./filling.ts";
import { classOf } from "./settings.tsx";
import { NoWords } from "./start-device.tsx";

/** What a site with no server says in place of the live room's form. */
export function NoRooms({ id }: { id: string }) {
  return (
    <>
      <p>{t("form-no-rooms")}</p>
      <Rows>
        <Row icon={Smartphone} label={t("form-get-rooms")} href="#guide" />
        <Row
          icon={Presentation}
          label={t("place-projector")}
          note={t("place-projector-note")}
          href={`#list/${id}/projector`}
        />
      </Rows>
    </>
  );
}

export function LiveStart(filling: Filling) {
  const { form, view } = filling;
  const { create, isBusy, problem } = useRoomCreation(filling);
  const { assignment } = view;
  if (!assignment) return <NoWords {...filling} />;
  const start = () =>
    create(assignment, { live: !form.ownPace, seconds: form.seconds, due: null }, ({ code }) =>
      goInstead(`room/${code}`),
    );
  return (
    <>
      <KeyField />
      <p class="problem" aria-live="polite">
        {problem}
      </p>
      <Button look="primary" icon={Smartphone} disabled={isBusy} onClick={start}>
        {t("create-submit")}
      </Button>
    </>
  );
}

/** One button. Results come back through a room if the server has a public address, and else as links. */
export function HomeworkStart(filling: Filling) {
  const { create, isBusy, problem } = useRoomCreation(filling);
  const [due, setDue] = useKept("due", () => "");
  const [refusal, setRefusal] = useState<ListError>();
  const info = serverInfo.value;
  const { assignment } = filling.view;
  if (!assignment) return <NoWords {...filling} />;
  const usesRoom = Boolean(info?.publicUrl) && assignment.choices.activity !== "practice";
  const sendAsLink = () => {
    closeDialog();
    filling.change({});
    const { result, cause } = attempt<string, ListError>(() => setHomework(assignment, classOf(filling)));
    setRefusal(cause);
    if (result) sendHomework(result);
  };
  const send = () => {
    const pace = { live: false, seconds: null, due: due ? endOfDay(due) : null };
    if (usesRoom) return create(assignment, pace, ({ id }) => sendHomework(id));
    return pupilsSite() ? sendAsLink() : openOwnDialog("site");
  };
  return (
    <>
      {usesRoom && info && <DueField value={due} expires={Date.now() + info.lifetime} onChange={setDue} />}
      {usesRoom && <KeyField />}
      {info !== undefined && <p class="muted">{t(usesRoom ? "homework-by-room" : "homework-by-links")}</p>}
      <p class="problem" aria-live="polite">
        {refusal ? t(`unplayable-${refusal.kind}`) : problem}
      </p>
      <Button look="primary" icon={Send} disabled={isBusy || info === undefined} onClick={send}>
        {t("homework-send")}
      </Button>
      {ownDialog().which === "site" && <SiteDialog onKept={sendAsLink} />}
    </>
  );
}

function useRoomCreation(filling: Filling) {
  const { run, isBusy, problem } = useRequest();
  useEffect(() => void askServer(), []);
  type Created = Awaited<ReturnType<typeof createRoom>>;
  const create = (assignment: Assignment, pace: Pace, then: (room: Created) => unknown) => {
    filling.change({});
    return run(() => createRoom(assignment, pace, classOf(filling)), then);
  };
  return { create, isBusy, problem };
}

function KeyField() {
  if (!serverInfo.value?.keyNeeded) return null;
  return (
    <Field label={t("create-key")}>
      <input
        type="password"
        autocomplete="off"
        value={settings.value.roomKey}
        onInput={({ currentTarget }) => changeSettings({ roomKey: currentTarget.value })}
      />
    </Field>
  );
}
