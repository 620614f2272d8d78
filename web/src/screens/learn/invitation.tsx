// The screen that a pupil sees on opening a link to a list. It shows none of the words.

import { useMemo } from "preact/hooks";
import type { Assignment, LinkError } from "../../../generated/types.js";
import { assignmentId, openLink } from "../../engine/lesson.ts";
import { attempt } from "../../engine/module.ts";
import { Azulejo } from "../../ui/azulejo.tsx";
import { t } from "../../ui/messages.ts";
import { aboutActivity, titleOf } from "../../ui/names.ts";
import { addressParts } from "../../ui/navigation.ts";
import { Screen } from "../../ui/screen.tsx";
import { UnreadableLink } from "../../ui/unreadable-link.tsx";
import { OfferButton } from "../settings/offer.tsx";
import { StartButtons } from "./start.tsx";

export function Invitation() {
  const open = () => attempt<Assignment, LinkError>(() => openLink(addressParts().join("/")));
  const { result: assignment, cause } = useMemo(open, []);
  if (!assignment) return <UnreadableLink why={cause?.kind ?? "damaged"} />;
  const { entries, choices } = assignment;
  return (
    <Screen title={titleOf(assignment)}>
      <div class="card invitation">
        <Azulejo mode={choices.activity === "hangman" ? "hangman" : "termo"} rows={2} columns={12} />
        <h3>
          {t(`mode-${choices.activity}`)} · {t("lists-words", { n: entries.length })}
        </h3>
        <p>{aboutActivity(choices)}</p>
        <StartButtons id={`sent${assignmentId(assignment)}`} assignment={assignment} isHomework />
      </div>
      <OfferButton />
    </Screen>
  );
}
