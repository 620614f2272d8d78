// What a player can press.

export interface Key {
  name: "Text" | "Tile" | "Enter" | "Backspace" | "ArrowLeft" | "ArrowRight";
  /** The text as it was typed, or the tile's place. */
  value?: string;
}

export type Press = (key: Key) => void;
