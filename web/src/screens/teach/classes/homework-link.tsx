// The link that takes homework to the pupils, and the reminder for those who have not handed it in.

import { BellRing, QrCode as QrIcon } from "lucide-preact";
import type { Column, PupilRow, Results } from "../../../../generated/types.js";
import { gradebookOf, results } from "../../../engine/results.ts";
import { serverInfo } from "../../../engine/rooms/server.ts";
import { Button } from "../../../ui/button.tsx";
import { longDate } from "../../../ui/dates.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { linkedSite, needsSite } from "../../../ui/links.ts";
import { t } from "../../../ui/messages.ts";
import { titleOf } from "../../../ui/names.ts";
import { closeDialog, goInstead, openDialog, openOwnDialog, ownDialog } from "../../../ui/navigation.ts";
import { flash } from "../../../ui/notices.ts";
import { QrCode, fitsAQrCode } from "../../../ui/qr.tsx";
import { copyText, shareText } from "../../../ui/share.tsx";
import { SiteDialog } from "../../../ui/site-dialog.tsx";
import { roomLink } from "../../room/invite.tsx";

/** The site that pupils open homework on. It is empty if this copy has yet to ask for one. */
export function pupilsSite(): string {
  return serverInfo.value?.publicUrl ?? linkedSite();
}

/** The homework's link, if pupils can still open it. */
function linkOf({ link, room, isLive }: Results): string | undefined {
  if (room) return !isLive && room.expires > Date.now() ? roomLink(room.code) : undefined;
  return link && pupilsSite() ? pupilsSite() + link : undefined;
}

function messageOf(homework: Results, heading: string) {
  const due = homework.due && t("room-due", { date: longDate(homework.due) });
  return [heading, due, linkOf(homework)].filter(Boolean).join("\n");
}

function invitationTo(homework: Results) {
  return messageOf(homework, t("homework-message", { title: titleOf(homework) }));
}

/** Opens the report on homework that has just been set, and hands its link to another app or the clipboard. */
export function sendHomework(id: string) {
  const stored = results.get(id);
  const homework = stored && gradebookOf(null, [stored]).columns[0].results;
  goInstead(`results/${id}`);
  // If the browser does neither, the report has the link and its buttons.
  if (homework)
    void shareText(invitationTo(homework)).then((how) => how === "copied" && flash(t("homework-copied")));
}

export function HomeworkLink({ homework, isMain }: { homework: Results; isMain: boolean }) {
  const link = linkOf(homework);
  const { which } = ownDialog();
  if (!link && !homework.link) return null;
  return (
    <section class="card">
      {link && (
        <LinkBox label={t("lists-link")} link={link} message={invitationTo(homework)} isMain={isMain} />
      )}
      <p class="muted">{t(homework.room ? "homework-by-room" : "homework-by-links")}</p>
      {link && !fitsAQrCode(link) && <p class="note">{t("lists-long-link", { n: link.length })}</p>}
      <div class="buttons">
        {link && fitsAQrCode(link) && (
          <Button look="small" icon={QrIcon} onClick={() => openOwnDialog("qr")}>
            {t("homework-qr")}
          </Button>
        )}
        {homework.link && needsSite() && !serverInfo.value?.publicUrl && (
          <Button look="small" onClick={() => openOwnDialog("site")}>
            {t("site-change")}
          </Button>
        )}
      </div>
      {which === "site" && <SiteDialog onKept={closeDialog} />}
      {which === "qr" && link && (
        <Dialog title={titleOf(homework)} isTall>
          <QrCode link={link} label={t("homework-qr")} />
        </Dialog>
      )}
    </section>
  );
}

/** Who has not handed in or finished one homework, with a reminder to copy. */
export function Missing({ column, rows }: { column: Column; rows: PupilRow[] }) {
  const [missing, unfinished] = [column.missing, column.unfinished].map((all) =>
    all.map((at) => rows[at].name),
  );
  const remind = async () => {
    const heading = t("homework-reminder", {
      title: titleOf(column.results),
      names: [...missing, ...unfinished],
    });
    const text = messageOf(column.results, heading);
    if ((await copyText(text)) === "copied") flash(t("share-copied"));
    else openDialog({ name: "copy", text });
  };
  return (
    <>
      {missing.length > 0 && <p>{missing.join(", ")}</p>}
      {unfinished.length > 0 && <p>{t("homework-unfinished", { names: unfinished })}</p>}
      <Button icon={BellRing} onClick={remind}>
        {t("homework-remind")}
      </Button>
    </>
  );
}

export function isAnyoneLate({ missing, unfinished }: Column): boolean {
  return missing.length + unfinished.length > 0;
}
