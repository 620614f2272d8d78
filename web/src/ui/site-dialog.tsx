// Asks for the address of the site that links should point to.

import { useState } from "preact/hooks";
import { isSingleFile, siteUrl } from "../engine/transport/network.ts";
import { changeSettings } from "../storage/settings.ts";
import { Button } from "./button.tsx";
import { Field } from "./controls.tsx";
import { Dialog } from "./dialog.tsx";
import { linkedSite } from "./links.ts";
import { t } from "./messages.ts";

export function SiteDialog({
  onKept,
  onClose,
}: {
  onKept?: (site: string) => unknown;
  onClose?: () => void;
}) {
  const [typed, setTyped] = useState(linkedSite);
  const [isInvalid, setIsInvalid] = useState(false);
  const keep = (site: string) => {
    changeSettings({ site });
    onKept?.(site);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const site = siteIn(typed);
    if (site) keep(site);
    else setIsInvalid(true);
  };
  return (
    <Dialog title={t("site-title")} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        <p>{t("site-note")}</p>
        <Field label={t("site-address")}>
          <input
            type="text"
            name="site"
            inputMode="url"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            autofocus
            placeholder="https://…"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
        <p class="problem" aria-live="polite">
          {isInvalid && t("site-invalid")}
        </p>
        <Button look="primary">{t("site-save")}</Button>
        {!isSingleFile && <Button onClick={() => keep(siteUrl(""))}>{t("site-this-one")}</Button>}
      </form>
    </Dialog>
  );
}

/** @param typed An address, perhaps without its scheme or with a fragment. */
function siteIn(typed: string) {
  const text = typed.trim();
  try {
    const url = new URL(text.includes("://") ? text : `https://${text}`);
    const isSite = /^https?:$/.test(url.protocol) && /^[\w.:[\]-]+$/.test(url.host) && /[.:]/.test(url.host);
    return isSite ? url.origin + url.pathname : "";
  } catch {
    return "";
  }
}
