// The ways into learning and teaching.

import { BookOpen, List, ListPlus, LogIn, Presentation, Shapes } from "lucide-preact";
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

export function Teach() {
  return (
    <Screen title={t("teach-title")} parent="today">
      <Rows>
        <Row icon={List} label={t("lists-title")} note={t("games-lists-note")} href="#lists" />
        <Row icon={ListPlus} label={t("games-new-list")} note={t("teach-new-note")} href="#lists/new" />
        {site.rooms && (
          <Row icon={Presentation} label={t("games-host")} note={t("teach-host-note")} href="class.html" />
        )}
        <Row icon={BookOpen} label={t("guide-title")} href="#guide" />
      </Rows>
    </Screen>
  );
}
