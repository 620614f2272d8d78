// The dialog in which a team risks the whole word.

import type { ContestView } from "../../../../generated/types.js";
import { useDraft } from "../../../storage/drafts.ts";
import { Button } from "../../../ui/button.tsx";
import { Field } from "../../../ui/controls.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/messages.ts";
import { closeDialog } from "../../../ui/navigation.ts";
import { nameOfTeam } from "./scores.tsx";

export function RiskDialog({ view, risk }: { view: ContestView; risk: (word: string) => unknown }) {
  const [typed, setTyped] = useDraft("risked-word");
  const close = () => {
    setTyped("");
    closeDialog();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    close();
    risk(typed);
  };
  return (
    <Dialog title={nameOfTeam(view, view.turn + 1)} onClose={close}>
      <p>{t(view.teams.length > 1 ? "class-risk-note" : "class-risk-alone")}</p>
      <form class="form" onSubmit={submit}>
        <Field label={t("class-risk-word")}>
          <input
            type="text"
            class="risk"
            autocomplete="off"
            spellcheck={false}
            autofocus
            required
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </Field>
        <Button look="primary">{t("class-risk")}</Button>
      </form>
    </Dialog>
  );
}
