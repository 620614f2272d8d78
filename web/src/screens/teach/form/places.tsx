// The five places that a list can go to.

import { type LucideIcon, Play, Presentation, Printer, Send, Smartphone } from "lucide-preact";
import type { Place } from "../../../../generated/types.js";
import { t } from "../../../ui/messages.ts";

const ICONS: Record<Place, LucideIcon> = {
  projector: Presentation,
  live: Smartphone,
  homework: Send,
  paper: Printer,
  here: Play,
};

export const PLACES = Object.keys(ICONS) as Place[];

/** @param id The list's id. */
export function PlaceCards({ id }: { id: string }) {
  const card = (place: Place) => {
    const Icon = ICONS[place];
    return (
      <a href={`#list/${id}/${place}`} data-place={place}>
        <Icon />
        <b>{t(`place-${place}`)}</b> <span class="muted">{t(`place-${place}-note`)}</span>
      </a>
    );
  };
  return <div class="places">{PLACES.map(card)}</div>;
}
