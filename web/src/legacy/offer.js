// The offer of the browser's language, beside a form.

import { acceptOffer, offeredLanguage } from "../screens/settings/offer.tsx";
import { button } from "./controls.js";

export function offerButton() {
  const language = offeredLanguage();
  if (!language?.interface) return undefined;
  const element = button(language.interface.offer, () => acceptOffer(language, false), "small");
  element.lang = language.interface.locale;
  return element;
}
