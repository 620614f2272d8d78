// The dialog in which a row's picture is changed or removed.

import { ImageOff } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { ListView } from "../../../../generated/types.js";
import { pictureChoices } from "../../../engine/lesson.ts";
import { Button } from "../../../ui/button.tsx";
import { Field } from "../../../ui/controls.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { interfaceLanguage, t } from "../../../ui/messages.ts";
import { closeDialog } from "../../../ui/navigation.ts";
import { Picture } from "../../../ui/picture.tsx";
import { once } from "../../../ui/taps.ts";
import type { Editing } from "./editing.ts";

export function PictureDialog({ editing, view, id }: { editing: Editing; view: ListView; id: number }) {
  const [search, setSearch] = useState("");
  const row = view.list.rows.find((row) => row.id === id);
  const { word = "", clue = "" } = row ?? {};
  const choices = useMemo(
    () => pictureChoices(word, clue, search, interfaceLanguage.value),
    [word, clue, search],
  );
  if (!row) return null;
  const current = new Map(view.entries).get(id)?.picture ?? row.picture;
  const choose = (code: string) => {
    closeDialog();
    editing.change([{ picture: [id, code] }]);
  };
  return (
    <Dialog title={word.trim() ? t("picture-for", { name: word }) : t("picture-column")} isTall>
      <Field label={t("picture-search")}>
        <input
          type="text"
          autocomplete="off"
          maxLength={60}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </Field>
      {current && (
        <Button icon={ImageOff} onClick={() => choose("")}>
          {t("picture-remove")}
        </Button>
      )}
      <p class="muted" role="status">
        {choices.length === 0 && t("picture-none-found")}
      </p>
      <div class="picture-choices">
        {choices.map(({ picture, name }) => (
          <button
            key={picture}
            type="button"
            aria-pressed={picture === current}
            onClick={once(() => choose(picture))}
          >
            <Picture code={picture} />
            {name}
          </button>
        ))}
      </div>
      <p class="muted">{t("paper-credit")}</p>
    </Dialog>
  );
}
