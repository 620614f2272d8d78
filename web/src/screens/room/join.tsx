// Joining a room, or saying who is playing on a device that pupils share.

import { UserRound } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { codeIn, seatFor, takeSeat } from "../../engine/rooms/seats.ts";
import { useDraft } from "../../storage/drafts.ts";
import { type KeptSeat, keptSeats } from "../../storage/seats.ts";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/controls.tsx";
import { t } from "../../ui/messages.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Screen } from "../../ui/screen.tsx";
import { OfferButton } from "../settings/offer.tsx";
import { useRequest } from "./problems.ts";

/** How many of this device's seats are offered. */
const OFFERED = 6;
const PLAIN = { type: "text", autocomplete: "off", spellcheck: false, required: true } as const;

interface JoinProps {
  /** The room's code, if the address has it. */
  known: string;
  /** Why the player who was here is no longer in the room. */
  news: string;
  enter: (seat: KeptSeat) => unknown;
}

export function Join({ known, news, enter }: JoinProps) {
  const [code, setCode] = useState(known);
  const [name, setName] = useDraft("nickname");
  const { run, isBusy, cause, problem } = useRequest();
  const fields = { code: useRef<HTMLInputElement>(null), name: useRef<HTMLInputElement>(null) };
  const offered = keptSeats(known)
    .filter((seat) => seat.name)
    .slice(0, OFFERED);
  const hasOffers = offered.length > 0;
  useLayoutEffect(() => {
    const field = cause ? (cause.kind === "no-room" ? "code" : "name") : known ? "name" : "code";
    if (cause || !hasOffers) fields[field].current?.focus();
  }, [cause]);
  const join = (seat: KeptSeat, nickname: string) =>
    run(
      () => takeSeat(seat, nickname),
      () => {
        setName("");
        enter(seat);
      },
    );
  const submit = (event: Event) => {
    event.preventDefault();
    void join(seatFor(codeIn(code) || "-", name), name);
  };
  return (
    <Screen title={t(hasOffers ? "room-who" : "room-join-title")}>
      <p class="problem" aria-live="polite">
        {cause?.kind === "name-taken" ? t("room-name-taken") : (problem ?? (!isBusy && news))}
      </p>
      <Rows>
        {offered.map((seat) => (
          <Row
            icon={UserRound}
            label={known ? seat.name : `${seat.name} · ${seat.room || seat.code}`}
            onClick={() => join(seat, seat.name)}
          />
        ))}
      </Rows>
      <form class="card" onSubmit={submit}>
        {hasOffers && <h3>{t(known ? "room-someone-else" : "room-another")}</h3>}
        <Field label={t("room-code")}>
          <input
            ref={fields.code}
            {...PLAIN}
            class="code"
            autocapitalize="characters"
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </Field>
        <Field label={t("room-name")}>
          <input
            ref={fields.name}
            {...PLAIN}
            maxLength={24}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </Field>
        <p class="muted">{t("room-name-note")}</p>
        <Button look={hasOffers ? undefined : "primary"} disabled={isBusy}>
          {t("room-join")}
        </Button>
      </form>
      <OfferButton />
    </Screen>
  );
}
