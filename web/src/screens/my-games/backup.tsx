// Advice on not losing the history.

import { Download } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { changeSettings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/messages.ts";
import { exportHistory } from "./history-file.ts";

export function BackupDialog() {
  const [problems, setProblems] = useState<string[]>([]);
  useLayoutEffect(() => changeSettings({ backupAdvised: true }), []);
  return (
    <Dialog title={t("backup-title")}>
      <p>{t("backup-why")}</p>
      <p>{t("backup-export")}</p>
      <Button look="primary" icon={Download} onClick={async () => setProblems(await exportHistory())}>
        {t("stats-export")}
      </Button>
      <p class="problem" aria-live="polite">
        {problems}
      </p>
      {!matchMedia("(display-mode: standalone)").matches && <p>{t("backup-install")}</p>}
    </Dialog>
  );
}
