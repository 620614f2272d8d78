// What else can be done with a list.

import { ArrowLeftRight, ArrowUpToLine, Copy, Sheet, Trash2 } from "lucide-preact";
import type { OwnList } from "../../../../generated/types.js";
import { bringBack, duplicateList, topPosition } from "../../../engine/lists.ts";
import { Option, Select } from "../../../ui/controls.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/messages.ts";
import { languageMenu, titleOf } from "../../../ui/names.ts";
import { closeDialog, go } from "../../../ui/navigation.ts";
import { flash } from "../../../ui/notices.ts";
import { Row, Rows } from "../../../ui/rows.tsx";
import { saveSpreadsheet } from "../save-spreadsheet.ts";
import type { Editing } from "./editing.ts";
import { swapColumns } from "./pasting.ts";
import { changeLanguage } from "./source.ts";

export function ListMenu({ editing, list }: { editing: Editing; list: OwnList }) {
  const closing = (action: () => unknown) => () => {
    closeDialog();
    action();
  };
  const duplicate = () => go(`list/${duplicateList(list, t("lists-copy-label"))}`);
  const moveToTop = () => {
    editing.change([{ position: topPosition() }]);
    flash(t("lists-moved-to-top"));
  };
  return (
    <Dialog title={titleOf(list)}>
      <Option label={t("create-lang")}>
        <Select
          name="lang"
          label={t("create-lang")}
          value={list.lang}
          choices={languageMenu(list.lang)}
          onChange={(lang) => changeLanguage(editing, lang)}
        />
      </Option>
      <Rows>
        <Row icon={ArrowLeftRight} label={t("lists-swap")} onClick={closing(() => swapColumns(editing))} />
        <Row icon={Sheet} label={t("lists-export")} onClick={closing(() => exportList(list))} />
        <Row icon={Copy} label={t("lists-duplicate")} onClick={duplicate} />
        <Row icon={ArrowUpToLine} label={t("lists-move-to-top")} onClick={closing(moveToTop)} />
        <Row icon={Trash2} label={t("lists-delete")} onClick={() => deleteList(editing, list)} />
      </Rows>
    </Dialog>
  );
}

function deleteList(editing: Editing, list: OwnList) {
  editing.change([{ delete: Date.now() }]);
  go("lists");
  flash(t("lists-deleted", { title: titleOf(list) }), () => {
    bringBack(list.id);
    go(`list/${list.id}`);
  });
}

/** Downloads every row that has any text, as it was written. */
function exportList(list: OwnList) {
  const filled = list.rows.filter(({ word, clue }) => word.trim() || clue.trim());
  const rows = filled.map(({ word, written, clue }) => [written ?? word, clue]);
  const headings = [t("create-word"), t("game-clue")];
  return saveSpreadsheet(titleOf(list), [{ name: t("sheet-words"), headings, widths: [28, 60], rows }]);
}
