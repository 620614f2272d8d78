// Making and restoring the backup, and keeping its age in sight where the browser may erase what it stores.

import { ArchiveRestore, HardDriveDownload, ShieldAlert } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { hasWork, makeBackup, restoreBackup } from "../../engine/backup.ts";
import { askToPersist, isPersistent } from "../../storage/local.ts";
import { settings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { DAY_MS, dayText, daysAgo } from "../../ui/dates.ts";
import { download } from "../../ui/download.ts";
import { pickFile } from "../../ui/files.tsx";
import { t } from "../../ui/messages.ts";
import { flash } from "../../ui/notices.ts";
import { Row, Rows } from "../../ui/rows.tsx";

/** Safari erases a site's storage after a week without a visit. */
const OLD_MS = 7 * DAY_MS;

export function downloadBackup() {
  download(`letrado-${dayText(Date.now())}.json`, makeBackup());
}

/** Restores a backup, and returns the sentence that says how that went. */
export async function restoreFrom(file: Blob): Promise<string> {
  const restored = await restoreBackup(file, t("backup-copy-label"));
  if (restored === "newer") return t("import-newer");
  if (restored === "damaged") return t("lists-no-backup");
  const { added, kept } = restored;
  const news = Object.values(added).some(Boolean) ? t("backup-restored", added) : t("backup-nothing-new");
  return kept.length > 0 ? `${news} ${t("backup-kept", { names: kept })}` : news;
}

function ageOfBackup() {
  const { lastBackup } = settings.value;
  return lastBackup ? t("backup-age", { when: daysAgo(lastBackup) }) : t("backup-never");
}

export function BackupRows() {
  return (
    <Rows>
      {hasWork() && (
        <Row
          icon={HardDriveDownload}
          label={t("lists-back-up")}
          note={t("backup-holds")}
          onClick={downloadBackup}
        />
      )}
      <Row
        icon={ArchiveRestore}
        label={t("lists-restore")}
        onClick={() => pickFile(async (file) => flash(await restoreFrom(file)))}
      />
    </Rows>
  );
}

/** Shows nothing if the browser has promised to keep the site's storage. */
export function BackupAge() {
  const isNeeded = hasWork();
  useEffect(() => void (isNeeded && askToPersist()), [isNeeded]);
  if (!isNeeded || isPersistent.value !== false) return null;
  return (
    <div class={Date.now() - settings.value.lastBackup > OLD_MS ? "backup-age old" : "backup-age"}>
      <ShieldAlert />
      <p>
        <b>{ageOfBackup()}</b> {t("backup-risk")}
      </p>
      <Button look="small" onClick={downloadBackup}>
        {t("backup-now")}
      </Button>
    </div>
  );
}
