// The screen of an address that leads to nothing.

import { Row, Rows } from "./rows.tsx";
import { LayoutGrid, List } from "lucide-preact";
import { t } from "./messages.ts";
import { Screen } from "./screen.tsx";

/** @param message Why the address shows nothing else. */
export function DeadEnd({ message }: { message: string }) {
  return (
    <Screen
      title={message}
      heading={
        <p class="dead-end" aria-hidden="true">
          {message}
        </p>
      }
    >
      <Rows>
        <Row icon={List} label={t("lists-title")} href="#lists" />
        <Row icon={LayoutGrid} label={t("game-other")} href="#termo" />
      </Rows>
    </Screen>
  );
}
