// A pupil's name, and the link that takes their result to the teacher.

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/controls.tsx";
import { LinkBox } from "../../ui/link-box.tsx";
import { anySite } from "../../ui/links.ts";
import { t } from "../../ui/messages.ts";
import { titleOf } from "../../ui/names.ts";
import { closeDialog, openOwnDialog, ownDialog } from "../../ui/navigation.ts";
import { SiteDialog } from "../../ui/site-dialog.tsx";
import { holdTaps } from "../../ui/taps.ts";

interface ResultFormProps {
  view: { title: string; name: string; firstScore?: [number, number] | null };
  sign: (name: string) => unknown;
  /** The result's link to `site`, once it has a name. */
  linkTo: (site: string) => string | undefined;
}

export function ResultForm({ view, sign, linkTo }: ResultFormProps) {
  const [typed, setTyped] = useState(view.name);
  const [isSigned, setIsSigned] = useState(Boolean(view.name));
  const link = isSigned && anySite() && linkTo(anySite());
  const type = (name: string) => {
    setTyped(name);
    setIsSigned(false);
    sign(name);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    holdTaps();
    setIsSigned(true);
    if (!anySite()) openOwnDialog("site");
  };
  return (
    <section class="card">
      <h3>{t("run-send")}</h3>
      {view.firstScore && <p>{t("run-first-score", { n: view.firstScore[0], total: view.firstScore[1] })}</p>}
      <form class="form" onSubmit={submit}>
        <Field label={t("run-name")}>
          <input
            type="text"
            maxLength={40}
            autocomplete="off"
            required
            pattern=".*\S.*"
            value={typed}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </Field>
        {!link && <Button look="primary">{t("run-make-result")}</Button>}
      </form>
      {link && (
        <LinkBox
          label={t("run-result-link")}
          link={link}
          message={`${t("run-message", { name: view.name, title: titleOf(view) })}\n${link}`}
          isMain
        />
      )}
      {ownDialog().which === "site" && <SiteDialog onKept={closeDialog} />}
    </section>
  );
}
