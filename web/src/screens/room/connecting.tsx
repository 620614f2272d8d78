// The screen that stands until a room's first view has come.

import type { Cause } from "../../engine/rooms/api.ts";
import { t } from "../../ui/messages.ts";
import { Screen } from "../../ui/screen.tsx";
import { troubleText } from "./problems.ts";

export function Connecting({ trouble }: { trouble: Cause | undefined }) {
  return (
    <Screen title={t("room-connecting")}>
      <p class="problem" aria-live="polite">
        {troubleText(trouble)}
      </p>
    </Screen>
  );
}
