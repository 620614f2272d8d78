// A link to send: the link itself, and the buttons that share and copy it.

import { Copy } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { Field } from "./controls.tsx";
import { t } from "./messages.ts";
import { type Outcome, ShareButton, copyText } from "./share.tsx";

interface LinkBoxProps {
  label: string;
  link: string;
  /** The text that is shared or copied, if it is more than the link. */
  message?: string;
  /** Whether sharing is the screen's main button. */
  isMain?: boolean;
}

export function LinkBox({ label, link, message = link, isMain }: LinkBoxProps) {
  const [outcome, setOutcome] = useState<Outcome>();
  return (
    <div class="form">
      <Field label={label}>
        <input type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </Field>
      <div class="buttons even">
        <ShareButton look={isMain ? "primary" : undefined} text={() => message} onOutcome={setOutcome} />
        <Button icon={Copy} onClick={() => copyText(message).then(setOutcome)}>
          {t("share-copy")}
        </Button>
      </div>
      <p aria-live="polite">
        {outcome === "copied" && t("share-copied")}
        {outcome === "failed" && t("share-by-hand")}
      </p>
    </div>
  );
}
