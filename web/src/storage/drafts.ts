// Text that is being typed, which outlives a reload of its tab.

import { useState } from "preact/hooks";

class Draft {
  readonly #key: string;
  #text = "";

  constructor(name: string) {
    this.#key = `letrado.draft.${name}`;
    try {
      this.#text = sessionStorage.getItem(this.#key) ?? "";
    } catch {
      // Without session storage, the draft lasts only as long as the page.
    }
  }

  get text(): string {
    return this.#text;
  }

  clear() {
    this.keep("");
  }

  keep(text: string) {
    this.#text = text;
    try {
      sessionStorage.setItem(this.#key, text);
    } catch {
      // Without session storage, the draft lasts only as long as the page.
    }
  }
}

/** Like `useState` for a text that is being typed, but the text survives a reload. */
export function useDraft(name: string): [string, (text: string) => void] {
  const [draft] = useState(() => new Draft(name));
  const [text, setText] = useState(draft.text);
  const type = (typed: string) => {
    draft.keep(typed);
    setText(typed);
  };
  return [text, type];
}

/** The text being typed on one turn. It survives a reload, and is ignored on any other turn. */
export class TurnDraft {
  readonly #draft: Draft;

  constructor(name: string) {
    this.#draft = new Draft(name);
  }

  read(turn: string): string | undefined {
    const { text } = this.#draft;
    return text.startsWith(`${turn}\n`) ? text.slice(turn.length + 1) : undefined;
  }

  keep(turn: string, text: string) {
    this.#draft.keep(`${turn}\n${text}`);
  }

  clear() {
    this.#draft.clear();
  }
}
