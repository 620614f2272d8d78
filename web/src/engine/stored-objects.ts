// The runs, contests and sittings of practice that are under way. Each is stored under its list's id.

import { Documents } from "../storage/documents.ts";
import { Contest, Practice, Run } from "./lesson.ts";

class StoredObjects<T extends { toText(): string; free(): void }> {
  readonly #texts: Documents<void>;

  /** @param open Throws on what it cannot read. */
  constructor(
    name: string,
    readonly open: (text: string) => T,
  ) {
    this.#texts = new Documents(name, (text) => open(text).free());
  }

  /** Asks the stored object a question, and stores nothing. A screen that does so follows its changes. */
  read<Answer>(id: string, question: (object: T) => Answer): Answer | undefined {
    const text = this.#texts.get(id)?.text;
    return text === undefined ? undefined : this.#use(text, question)[0];
  }

  /** Calls `act` on the object as it is stored at this moment, and stores the change. */
  change<Answer>(id: string, act: (object: T) => Answer): Answer | undefined {
    let answer: Answer | undefined;
    this.#texts.change(id, (text) => {
      [answer, text] = this.#use(text, act);
      return text;
    });
    return answer;
  }

  /** @param object It is freed, and cannot be used afterwards. */
  put(id: string, object: T) {
    this.#texts.put(id, object.toText());
    object.free();
  }

  #use<Answer>(text: string, use: (object: T) => Answer): [Answer, string] {
    const object = this.open(text);
    try {
      return [use(object), object.toText()];
    } finally {
      object.free();
    }
  }
}

export const runs = new StoredObjects("run", (text) => Run.fromText(text));
export const contests = new StoredObjects("contest", (text) => Contest.fromText(text));
export const sittings = new StoredObjects("practice", (text) => Practice.fromText(text));
