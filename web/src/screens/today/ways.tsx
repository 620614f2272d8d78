// The ways into learning.

import { List, LogIn, Shapes } from "lucide-preact";
import { site } from "../../engine/site.ts";
import { t } from "../../ui/messages.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Screen } from "../../ui/screen.tsx";

export function Learn() {
  return (
    <Screen title={t("learn-title")} parent="today">
      <Rows>
        <Row icon={Shapes} label={t("learn-new")} note={t("learn-new-note")} href="#lists/new" />
        <Row icon={List} label={t("lists-title")} note={t("learn-lists-note")} href="#lists" />
        {site.rooms && (
          <Row icon={LogIn} label={t("games-join")} note={t("learn-join-note")} href="room.html" />
        )}
      </Rows>
    </Screen>
  );
}
