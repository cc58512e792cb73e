// What the server sends. `board.rs`, `position.rs` and the club's `steps.rs` have the other half.

/** A landing, and the square of the piece that is taken on the way. */
export type Hop = [string, string | null];

export interface Way {
  stroke: string;
  from: string;
  hops: Hop[];
}

/** A position with its marks. */
export interface Frame {
  id: string;
  parent?: number;
  fen: string;
  move?: string;
  signs?: [string, string][];
  ways?: Way[];
  taken?: Record<string, string>;
  lost?: string;
  result?: string;
  flags?: string[];
  better?: string;
  /** Set by the script where the pieces have moved on from the FEN. */
  pieces?: Record<string, string>;
}

/** By their FEN letters. */
export type Figures = Record<string, { image: string; name: string }>;

export interface Step {
  text: string;
  crowned?: string;
  next: { to: string; victim?: string; label?: string; rook?: string }[];
  ends: { text: string; label: string; piece: string }[];
  why?: string;
}

export type Steps = Record<string, Step>;

export interface Setup {
  variant: string;
  pieces: Figures;
  bottom: "white" | "black";
  frames: Frame[];
  at: number;
  jumps: boolean;
  moving: "nowhere" | "atPresent" | "anywhere" | "unsaved";
  steps: Steps | null;
  lastLook: { tapped: boolean; typed: boolean } | null;
  overlay: Frame | null;
  chosen: string | null;
  isOver: boolean;
  hasText: boolean;
}

export interface Legal {
  kind: "legal";
  text: string;
  frame: Frame;
  question: string;
  playLabel: string;
  isRisky: boolean;
}

export interface Illegal {
  kind: "illegal";
  why: string;
  frame: Frame | null;
}

export type Words = Record<"offline" | "failed" | "board" | "movable" | "target" | "chosen" | "undo" | "back", string>;

/** Why a page is drawn: the reader has come to it, has done something on it, or it has changed by itself. */
export type Cause = "visit" | "act" | "update";

/** The squares that can be chosen now. */
export interface Offer {
  targets: string[];
  movable: string[];
  chosen: string | null;
}

/** Whatever a board is touched for. */
export interface Hands {
  touch(square: string): void;
  /** For a second tap on the piece that was already in hand. */
  putBack(): void;
}

export interface Choice {
  label: string;
  use(): void;
  isMain?: boolean;
}
