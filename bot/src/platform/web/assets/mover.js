// Building a move hop by hop in one position, from the steps that the server has worked out.

/** @import { Choice, Frame, Hop, Illegal, Legal, Offer, Steps } from "./types" */
/** @import { Board } from "./board.js" */
/**
 * @typedef {object} Table What a mover needs of the page around it.
 * @property {(question: string, choices: Choice[]) => void} ask With no choices, it asks nothing.
 * @property {(words: string, picture?: Frame | null) => void} explain
 * @property {(move: string) => Promise<void>} finish Gets a whole move.
 * @property {(work: () => unknown) => void} inTurn Does it after all that was tapped before.
 */
import { piecesOf } from "./board.js";
import { ask, words } from "./server.js";

export class Mover {
  /** Cleared when the board has gone on to another position. */
  isCurrent = true;
  #board;
  #table;
  #variant;
  #base;
  /** @type {Steps | null} */
  #steps;
  /** The chosen piece's square, then the index of each hop, joined by dots. */
  #key = "";
  /** Set while the chosen piece is one that a hint has picked, and the player has not touched. */
  #isHinted = false;

  /**
   * @param {Board} board
   * @param {Table} table
   * @param {string} variant
   * @param {Frame} base
   * @param {Steps | null} steps With none, they are asked for at the first touch.
   */
  constructor(board, table, variant, base, steps) {
    this.#board = board;
    this.#table = table;
    this.#variant = variant;
    this.#base = base;
    this.#steps = steps;
  }

  /** @returns {string} The way so far, by which the same way can be known in a frame. */
  get way() {
    return JSON.stringify([this.#key.slice(0, 2), this.#hops()]);
  }

  /** @param {string} square */
  hint(square) {
    this.#key = square;
    this.#isHinted = true;
  }

  /**
   * @param {"steps" | "why" | "move"} question
   * @param {Record<string, string>} details
   */
  #ask(question, details) {
    return ask(question, { variant: this.#variant, fen: this.#base.fen, ...details }, () => this.isCurrent);
  }

  /**
   * Explains it if it is illegal.
   * @param {string} move
   * @returns {Promise<Legal | null>}
   */
  async check(move) {
    const answer = /** @type {Legal | Illegal | null} */ (await this.#ask("move", { move }));
    if (answer?.kind === "illegal") this.#table.explain(answer.why, answer.frame);
    return answer?.kind === "legal" ? answer : null;
  }

  /** @returns {Hop[]} */
  #hops() {
    const parts = this.#key.split(".");
    return parts.slice(1).flatMap((index, count) => {
      const hop = this.#steps?.[parts.slice(0, count + 1).join(".")].next[Number(index)];
      return hop ? [/** @type {Hop} */ ([hop.to, hop.victim ?? null])] : [];
    });
  }

  /** @returns {string} Where the chosen piece stands now. */
  get square() {
    return this.#hops().at(-1)?.[0] ?? this.#key;
  }

  /** @returns {Frame} The board with the hops so far made. */
  #planned() {
    const hops = this.#hops();
    if (hops.length === 0) return this.#base;
    const from = this.#key.slice(0, 2);
    const before = piecesOf(this.#base);
    const victims = hops.flatMap(([, victim]) => (victim ? [victim] : []));
    const standing = Object.entries(before).filter(([square]) => square !== from && !victims.includes(square));
    return {
      ...this.#base,
      pieces: Object.fromEntries([...standing, [this.square, this.#steps?.[this.#key]?.crowned ?? before[from]]]),
      taken: Object.fromEntries(victims.map((square) => [square, before[square]])),
      signs: [[from, "tint"]],
      ways: [{ stroke: "planned", from, hops }],
    };
  }

  /** @param {number} [animated] */
  draw(animated = 0) {
    const step = this.#steps?.[this.#key];
    const pieces = Object.entries(this.#steps ?? {}).filter(([key, { why }]) => !key.includes(".") && !why);
    /** @type {Offer} */
    const offer = {
      movable: this.#key ? [] : pieces.map(([square]) => square),
      targets: step?.next.map(({ to }) => to) ?? [],
      chosen: this.square || null,
    };
    this.#board.draw(this.#planned(), offer, animated);
    const isOpen = step && this.#key.includes(".") && (step.next.length > 0 || step.ends.length > 1);
    if (!isOpen) return this.#table.ask("", []);
    const ends = step.ends.map((end) => ({ ...end, use: this.#whileHere(() => this.#table.finish(end.text)) }));
    if (ends.length > 1) this.#board.offerPromotion(this.square, ends);
    this.#table.ask(step.text, [...(ends.length === 1 ? ends : []), this.#undoChoice()]);
  }

  /**
   * @param {() => unknown} work
   * @returns {() => void} For a button, which does nothing once the move has gone on.
   */
  #whileHere(work) {
    const key = this.#key;
    return () => this.#table.inTurn(() => this.isCurrent && key === this.#key && work());
  }

  /** @returns {Choice} */
  #undoChoice() {
    return { label: words().undo, use: () => this.undo() };
  }

  /**
   * @param {string} square
   * @param {boolean} onlyPicks Set for a touch that was made before this position was shown.
   */
  async touch(square, onlyPicks) {
    this.#steps ??= /** @type {Steps | null} */ (await this.#ask("steps", {}));
    if (!this.#steps) return;
    const step = this.#steps[this.#key];
    const isUnderWay = this.#key.includes(".");
    const ways = (step?.next ?? []).map((hop, index) => ({ ...hop, index }));
    const fitting = onlyPicks ? [] : ways.filter(({ to, rook }) => to === square || rook === square);
    if (fitting.length === 1) {
      await this.#advance(fitting[0].index);
    } else if (fitting.length > 1) {
      const choices = fitting.map(({ label, index }) => ({ label: label ?? square, use: this.#whileHere(() => this.#advance(index)) }));
      this.#table.ask("", [...choices, this.#undoChoice()]);
    } else if (square === this.square) {
      this.draw();
    } else if (!isUnderWay && square in this.#steps) {
      this.#key = square;
      this.#isHinted = false;
      this.draw();
      const { why } = this.#steps[square];
      if (why) this.#table.explain(why);
    } else if (step && !onlyPicks) {
      void this.#explainTry(square);
    }
  }

  /** @param {string} to */
  async #explainTry(to) {
    const key = this.#key;
    const answer = /** @type {Illegal | null} */ (await this.#ask("why", { step: key, to }));
    // In mid-chain the move so far stays on the board.
    if (answer && key === this.#key) this.#table.explain(answer.why, key.includes(".") ? null : answer.frame);
  }

  putBack() {
    if (this.#isHinted) this.#isHinted = false;
    else if (!this.#key.includes(".")) this.undo();
  }

  undo() {
    this.#key = this.#key.split(".").slice(0, -1).join(".");
    this.draw();
  }

  reset() {
    this.#key = "";
    this.#isHinted = false;
  }

  /** @param {number} index */
  async #advance(index) {
    const steps = /** @type {Steps} */ (this.#steps);
    const key = `${this.#key}.${index}`;
    this.#key = key;
    this.#isHinted = false;
    this.draw(1);
    if (!steps[key]) {
      Object.assign(steps, await this.#ask("steps", { step: key }));
      if (!this.isCurrent || this.#key !== key) return;
      if (!steps[key]) return this.undo();
      this.draw();
    }
    const { next, ends } = steps[key];
    if (next.length === 0 && ends.length === 1) await this.#table.finish(ends[0].text);
  }
}
