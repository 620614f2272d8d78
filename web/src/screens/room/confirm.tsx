// A question before a command to the server that cannot be undone.

import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/messages.ts";
import { closeDialog } from "../../ui/navigation.ts";
import { useRequest } from "./problems.ts";

/** The dialog stays open until `act` succeeds, and shows the error if it fails. */
export function Confirm({ title, note, act }: { title: string; note: string; act: () => Promise<unknown> }) {
  const { run, isBusy, problem } = useRequest();
  return (
    <Dialog title={title}>
      <p>{note}</p>
      <p class="problem" aria-live="polite">
        {problem}
      </p>
      <Button look="primary" disabled={isBusy} onClick={() => run(act, closeDialog)}>
        {title}
      </Button>
      <Button onClick={closeDialog}>{t("desk-cancel")}</Button>
    </Dialog>
  );
}
