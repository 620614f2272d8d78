// What the server says of itself: whether it wants a key, and at which addresses pupils reach it.

import { signal } from "@preact/signals";
import type { Info } from "../../../generated/types.js";
import { site } from "../site.ts";
import { call } from "./api.ts";

/** It is undefined until the server has been asked, and null if there is none or it did not answer. */
export const serverInfo = signal<Info | null | undefined>(undefined);

/** Asks again. The answer may have changed, as when the host has begun or stopped hosting on her network. */
export async function askServer() {
  const info = site.rooms ? await call<Info>("GET", "info").catch(() => null) : null;
  serverInfo.value = info ?? serverInfo.peek() ?? null;
}
