// The file that the newest list was read from, so that its questions outlive a reload of the tab.

import { TurnDraft } from "./drafts.ts";

/** A tab's storage holds about 5 MB in all. A larger file is kept only until the page is left. */
const MOST_BYTES = 1_000_000;

const draft = new TurnDraft("list-source");

export async function keepSource(id: string, content: Blob, options: object) {
  if (content.size > MOST_BYTES) return draft.clear();
  const bytes = new Uint8Array(await content.arrayBuffer());
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  draft.keep(id, JSON.stringify({ options, content: btoa(text) }));
}

export function keptSource<Options>(id: string): { content: Blob; options: Options } | undefined {
  try {
    const { options, content } = JSON.parse(draft.read(id) ?? "") as { options: Options; content: string };
    return { options, content: new Blob([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))]) };
  } catch {
    return undefined;
  }
}
