// Making a challenge link.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SetupError } from "../../../generated/types.js";
import { attempt, packChallenge } from "../../engine/module.ts";
import { wordLanguage } from "../../engine/site.ts";
import { Button } from "../../ui/button.tsx";
import { Field, Segments } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { anySite } from "../../ui/links.ts";
import { t } from "../../ui/messages.ts";
import { useKept } from "../../ui/navigation.ts";
import { type Outcome, ShareButton } from "../../ui/share.tsx";
import { SiteDialog } from "../../ui/site-dialog.tsx";

const MODES = ["hangman", "termo"] as const;

interface Draft {
  mode: (typeof MODES)[number];
  word: string;
  clue: string;
}

export function ChallengeDialog() {
  const [draft, setDraft] = useKept<Draft>("challenge", () => ({ mode: "hangman", word: "", clue: "" }));
  const [made, setMade] = useState<{ result?: string; cause?: SetupError }>({});
  const word = useRef<HTMLInputElement>(null);
  if (!anySite()) return <SiteDialog />;

  const change = (changes: Partial<Draft>) => {
    setDraft({ ...draft, ...changes });
    setMade({});
  };
  const create = (event: Event) => {
    event.preventDefault();
    const outcome = attempt<string, SetupError>(() =>
      packChallenge(draft.mode, wordLanguage(), draft.word, draft.clue),
    );
    setMade(outcome);
    if (outcome.cause) word.current?.focus();
  };
  return (
    <Dialog title={t("challenge-title")}>
      <form class="form" onSubmit={create}>
        <p class="muted">{t("challenge-note")}</p>
        <Segments
          name="mode"
          label={t("stats-mode")}
          value={draft.mode}
          choices={MODES.map((mode) => [mode, t(`mode-${mode}`)])}
          onChange={(mode) => change({ mode })}
        />
        <Field label={t("challenge-word")}>
          <input
            ref={word}
            type="text"
            name="word"
            autocomplete="off"
            autocapitalize="off"
            value={draft.word}
            onInput={(event) => change({ word: event.currentTarget.value })}
          />
        </Field>
        <Field label={t("challenge-clue")}>
          <input
            type="text"
            name="clue"
            autocomplete="off"
            maxLength={140}
            value={draft.clue}
            onInput={(event) => change({ clue: event.currentTarget.value })}
          />
        </Field>
        <p class="problem" aria-live="polite">
          {made.cause && t(`setup-${made.cause.kind}`, made.cause)}
        </p>
        {!made.result && <Button look="primary">{t("challenge-create")}</Button>}
      </form>
      {made.result && <ChallengeLink link={`${anySite()}#c/${made.result}`} />}
    </Dialog>
  );
}

function ChallengeLink({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
    field.current?.closest(".form")?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  return (
    <div class="form">
      <Field label={t("challenge-link")}>
        <input ref={field} type="text" readOnly value={link} />
      </Field>
      <ShareButton look="primary" text={() => link} onOutcome={setOutcome} />
      <p aria-live="polite">
        {outcome === "copied" ? t("share-copied") : outcome === "failed" && t("share-by-hand")}
      </p>
    </div>
  );
}
