// A word's picture. It keeps its room while it loads, and is tried again if it fails.

import { useEffect, useReducer } from "preact/hooks";
import { fetchPicture } from "../engine/pictures.ts";
import { useRetries } from "./hooks.ts";
import { t } from "./messages.ts";

/** The address of each picture that has loaded, by its code. It is empty for one that failed. */
const addresses = new Map<string, string>();

/** @param label What to call the picture, unless a text beside it says as much. */
export function Picture({ code, label = "" }: { code: string; label?: string }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const address = addresses.get(code);
  const load = async () => {
    const svg = await fetchPicture(code, "colour").catch(() => undefined);
    addresses.set(code, svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : "");
    redraw();
  };
  useEffect(() => void (address || load()), [code]);
  useRetries(address === "", load);
  return (
    <span
      class={address === "" ? "word-picture missing" : "word-picture"}
      data-picture={code}
      title={address === "" ? t("picture-not-loaded") : undefined}
    >
      {address && <img src={address} alt={label} draggable={false} />}
    </span>
  );
}
