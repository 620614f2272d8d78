// All of "my lists", with the rooms that are open and the lists that were deleted.

import { ListPlus, List as ListIcon, Smartphone } from "lucide-preact";
import type { OwnList } from "../../../../generated/types.js";
import { bringBack, lists, myLists, storedLists } from "../../../engine/lists.ts";
import { openRooms } from "../../../engine/rooms/hosted.ts";
import { site } from "../../../engine/site.ts";
import { Azulejo } from "../../../ui/azulejo.tsx";
import { Button } from "../../../ui/button.tsx";
import { Question } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/messages.ts";
import { nameOfLanguage, titleOf } from "../../../ui/names.ts";
import { addressParts, go, openOwnDialog, ownDialog } from "../../../ui/navigation.ts";
import { Row, Rows } from "../../../ui/rows.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { BackupAge, BackupRows } from "../backup.tsx";
import { factsOf } from "../classes/facts.ts";
import { useImport } from "./import.ts";
import { NewList } from "./new-list.tsx";

export function Lists() {
  return addressParts()[0] === "new" ? <NewList /> : <Overview />;
}

function Overview() {
  const { status } = useImport();
  const mine = myLists();
  const create = (
    <Button look="primary" icon={ListPlus} onClick={() => go("lists/new")}>
      {t("lists-new")}
    </Button>
  );
  return (
    <Screen title={t("lists-title")} aside={create} isWide>
      <BackupAge />
      <p class="problem" aria-live="polite">
        {status}
      </p>
      <div class="with-side">
        {mine.length > 0 ? (
          <div class="rows lists">
            {mine.map(({ list, words }) => (
              <Row
                icon={ListIcon}
                label={titleOf(list)}
                note={summaryOf(list, words)}
                href={`#list/${list.id}`}
              />
            ))}
          </div>
        ) : (
          <div class="card invitation">
            <Azulejo mode="quarteto" rows={2} columns={16} />
            <p>{t("lists-none")}</p>
          </div>
        )}
        <div class="form">
          {site.rooms && <OpenRooms />}
          <BackupRows />
          <p class="muted">{t("lists-kept-here")}</p>
          <Bin />
        </div>
      </div>
    </Screen>
  );
}

/** How many words a list has and in which language, and that it is not saved if it is not. */
export function summaryOf(list: OwnList, words: number): string {
  const summary = `${t("lists-words", { n: words })} · ${nameOfLanguage(list.lang)}`;
  return lists.isUnsaved(list.id) ? `${summary} · ${t("lists-unsaved")}` : summary;
}

function OpenRooms() {
  const rooms = openRooms();
  if (rooms.length === 0) return null;
  return (
    <>
      <h3>{t("create-my-rooms")}</h3>
      <div class="rows open-rooms">
        {rooms.map((one) => (
          <Row
            key={one.id}
            icon={Smartphone}
            label={one.title || one.room.code}
            note={`${one.room.code} · ${factsOf(one)}`}
            href={`#room/${one.room.code}`}
          />
        ))}
      </div>
    </>
  );
}

function Bin() {
  const deleted = storedLists().flatMap(({ list }) => (list.deleted === null ? [] : list));
  if (deleted.length === 0) return null;
  return (
    <details>
      <summary>{t("lists-bin")}</summary>
      <div class="form">
        <Rows>
          {deleted.map((list) => (
            <div class="entry">
              <span>{titleOf(list)}</span>
              <Button look="small" onClick={() => bringBack(list.id)}>
                {t("lists-bring-back")}
              </Button>
            </div>
          ))}
        </Rows>
        <Button look="small" onClick={() => openOwnDialog("empty-bin")}>
          {t("bin-empty")}
        </Button>
      </div>
      {ownDialog().which === "empty-bin" && (
        <Question
          title={t("bin-empty")}
          note={t("bin-empty-note", { titles: deleted.map(titleOf) })}
          cancel={t("desk-cancel")}
          confirm={t("bin-empty")}
          onConfirm={() => deleted.forEach(({ id }) => lists.remove(id))}
        />
      )}
    </details>
  );
}
