// What the server sends. `view.rs`, `board.rs` and the club's `steps.rs` have the other half.

/** A landing, and the square of the piece that is taken on the way. */
export type Hop = [string, string | null];

export interface Figure {
  image: string;
  name: string;
}

export interface Way {
  stroke: string;
  from: string;
  hops: Hop[];
}

export interface Scene {
  fen: string;
  pieces: Record<string, Figure>;
  taken: Record<string, Figure>;
  signs: [string, string][];
  ways: Way[];
  description: string;
}

export interface Step {
  text: string;
  next: { to: string; victim?: string; label?: string }[];
  ends: { text: string; label: string }[];
  why?: string;
}

export interface Play {
  scene: Scene | null;
  variant: string;
  command: unknown;
  club: number | null;
  steps: Record<string, Step>;
  chosen: string | null;
}

export interface Board {
  theme: string | null;
  bottom: "white" | "black";
  shown: Scene;
  play: Play | null;
}

export interface View {
  address: string | null;
  title: string;
  panel: string | null;
  board: Board | null;
  bars: string[];
  notice: string | null;
  overlay: Scene | null;
  resumes: boolean;
  changes: [string, string] | null;
  frame: string | null;
}

/** The squares that can be chosen now. */
export interface Offer {
  movable: string[];
  targets: string[];
  chosen: string | null;
}

export interface Hands {
  /** Returns whether the piece on that square is now in hand. */
  touch(square: string): boolean;
  /** For a second tap on the piece that was already in hand. */
  putBack(): void;
  undo(): void;
}
