// Where a new list comes from: a file, pasted text, a theme, or nothing.

import { FileUp, Globe, Keyboard } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { listOfTheme, rowsOfSite } from "../../../engine/courses.ts";
import { createList } from "../../../engine/lists.ts";
import { languageOf, site } from "../../../engine/site.ts";
import { useDraft } from "../../../storage/drafts.ts";
import { changeSettings } from "../../../storage/settings.ts";
import { Button } from "../../../ui/button.tsx";
import { Field, Option, Select } from "../../../ui/controls.tsx";
import { pickFile } from "../../../ui/files.tsx";
import { t } from "../../../ui/messages.ts";
import { languageMenu } from "../../../ui/names.ts";
import { flash } from "../../../ui/notices.ts";
import { Row, Rows } from "../../../ui/rows.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { ClueLanguage, ThemeCards, withClueLanguage } from "../../learn/themes.tsx";
import { assumedLanguage, openNewList, pastedContent, todaysTitle, useImport } from "./import.ts";

export function NewList() {
  const { take, status, isOver } = useImport();
  const [pasted, setPasted] = useDraft("pasted-list");
  // The last paste as the field shows it, and as it is best read. It counts while it is all that the field holds.
  const lastPaste = useRef({ text: "", content: "" });
  const notePaste = ({ clipboardData }: ClipboardEvent) => {
    const text = clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
    lastPaste.current = { text, content: pastedContent(clipboardData) };
  };
  const takeText = async () => {
    const { text, content } = lastPaste.current;
    if (!pasted.trim()) flash(t("lists-nothing-pasted"));
    else if (await take([new Blob([text.trim() === pasted.trim() ? content : pasted])])) setPasted("");
  };
  const hasText = pasted.trim() !== "";
  return (
    <Screen title={t("lists-new")} parent="lists" isWide>
      <div class="two-columns new-list">
        <div class={isOver ? "card drop over" : "card drop"}>
          <p>{t("create-drop")}</p>
          <Button
            look={hasText ? undefined : "primary"}
            icon={FileUp}
            onClick={() => pickFile((file) => take([file]))}
          >
            {t("create-choose-file")}
          </Button>
          <Field label={t("create-paste")}>
            <textarea
              rows={7}
              placeholder={t("create-paste-sample")}
              spellcheck={false}
              value={pasted}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
              onPaste={notePaste}
            />
          </Field>
          <Button look={hasText ? "primary" : undefined} onClick={takeText}>
            {t("lists-use-pasted")}
          </Button>
          <p class="problem" aria-live="polite">
            {status}
          </p>
        </div>
        <OtherStarts />
      </div>
    </Screen>
  );
}

function OtherStarts() {
  const lang = assumedLanguage();
  const [isLoading, setIsLoading] = useState(false);
  const open = async (make: () => Promise<string>) => {
    if (isLoading) return;
    setIsLoading(true);
    await make().then(openNewList, () => flash(t("language-unavailable")));
    setIsLoading(false);
  };
  const fromSite = async () => createList(todaysTitle(), site.lang, await rowsOfSite(site.lang));
  const languages = withClueLanguage(lang);
  return (
    <div class="form">
      <Rows>
        <Row
          icon={Keyboard}
          label={t("lists-blank")}
          onClick={() => openNewList(createList(todaysTitle(), lang, [{}, {}, {}]))}
        />
        {site.own && <Row icon={Globe} label={t("lists-from-site")} onClick={() => open(fromSite)} />}
      </Rows>
      <section class="card">
        <h3>{t("lists-themes")}</h3>
        <Option label={t("create-lang")}>
          <Select
            name="lang"
            label={t("create-lang")}
            value={lang}
            choices={languageMenu(lang)}
            onChange={(listLanguage) => changeSettings({ listLanguage })}
          />
        </Option>
        {languageOf(lang)?.themes ? (
          <>
            <ClueLanguage {...languages} />
            <ThemeCards
              languages={languages}
              onChoose={(theme) => open(() => listOfTheme(languages, theme))}
            />
          </>
        ) : (
          <p class="muted">{t("lists-no-themes")}</p>
        )}
      </section>
    </div>
  );
}
