// Text that is being typed, which outlives a reload of its tab.

export class Draft {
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

  follow<Field extends HTMLTextAreaElement | HTMLInputElement>(field: Field): Field {
    field.value = this.#text;
    field.addEventListener("input", () => this.keep(field.value));
    return field;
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
