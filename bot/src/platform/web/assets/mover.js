// Building a move hop by hop, from the steps that the server has worked out.

/** @import { Board, Hands, Hop, Play, Scene, Step } from "./types" */
import { BoardView } from "./board.js";
import { part, post, tellTrouble } from "./server.js";

/** @implements {Hands} */
export class Mover {
  /** Set while a command is on its way. */
  isBusy = false;
  #view = new BoardView(this);
  /** @type {Board | null} */
  #board = null;
  /** @type {Scene | null} A picture that stands in until the board is touched. */
  #overlay = null;
  /** The chosen piece's square, then the index of each hop, joined by dots. */
  #key = "";
  /** The key of the last move that was sent. */
  #sent = "";
  /** @type {string | undefined} Its way, which the player has seen made. */
  #seenWay;
  #send;
  #askWhy;

  /**
   * @param {(play: Play, move: string) => void} send
   * @param {(tap: object) => void} askWhy For a tap on a square that is not offered.
   */
  constructor(send, askWhy) {
    this.#send = send;
    this.#askWhy = askWhy;
  }

  /** @returns {Play | null} */
  get play() {
    return this.#board?.play ?? null;
  }

  /**
   * @param {Board | null} board
   * @param {boolean} resumes Whether to go back to the last choice in the move that was sent.
   */
  load(board, resumes) {
    const before = this.#board;
    this.#board = board;
    this.#overlay = board?.play?.scene ? board.shown : null;
    this.#key = board?.play?.chosen ?? "";
    if (!board) return this.#showTools([]);
    if (board.theme) {
      document.body.dataset.theme = board.theme;
      this.#view.isWhiteNear = board.bottom === "white";
    }
    if (resumes && before?.play && board.play && before.shown.fen === board.shown.fen) {
      board.play.steps = before.play.steps;
      this.#key = this.#sent.split(".").slice(0, -1).join(".");
    }
    const last = board.shown.ways[0];
    const isNews = last?.stroke === "played" && before?.shown.fen !== board.shown.fen;
    this.#draw(isNews && JSON.stringify([last.from, last.hops]) !== this.#seenWay ? last.hops.length : 0);
  }

  /** @param {Scene | null} scene */
  overlay(scene) {
    this.#overlay = scene;
    this.#key = "";
    this.#draw();
  }

  /** @returns {Scene | undefined} */
  get #base() {
    return this.play?.scene ?? this.#board?.shown;
  }

  /** @returns {Hop[]} */
  #hops() {
    const parts = this.#key.split(".");
    return parts.slice(1).flatMap((index, count) => {
      const hop = this.play?.steps[parts.slice(0, count + 1).join(".")].next[Number(index)];
      return hop ? [/** @type {Hop} */ ([hop.to, hop.victim ?? null])] : [];
    });
  }

  /** @returns {string} Where the chosen piece stands now. */
  #at() {
    return this.#hops().at(-1)?.[0] ?? this.#key;
  }

  /** @param {number} [animated] */
  #draw(animated = 0) {
    const [base, play, hops] = [this.#base, this.play, this.#hops()];
    if (!base) return;
    const step = play?.steps[this.#key];
    const movable = Object.entries(play?.steps ?? {}).filter(([key, { why }]) => !key.includes(".") && !why);
    const offer = play && {
      movable: this.#key || this.#overlay ? [] : movable.map(([square]) => square),
      targets: step?.next.map(({ to }) => to) ?? [],
      chosen: this.#at() || null,
    };
    this.#view.draw(this.#overlay ?? (hops.length > 0 ? planned(base, this.#key.slice(0, 2), hops) : base), offer, animated);
    part("said").textContent = step?.why ?? "";
    if (step && !step.why) part("announced").textContent = `${step.text} → ${offer?.targets.join(", ")}`;
    const isOpen = step && hops.length > 0 && (step.next.length > 0 || step.ends.length > 1);
    const ends = step?.ends.map(({ label, text }) => tool(label, () => this.#finish(text), "main")) ?? [];
    this.#showTools(isOpen ? [...ends, this.#undoTool()] : []);
  }

  /** @returns {HTMLElement} */
  #undoTool() {
    return tool(part("tools").dataset.undo ?? "", () => this.undo());
  }

  /** @param {HTMLElement[]} tools */
  #showTools(tools) {
    const hadFocus = part("tools").contains(document.activeElement);
    part("tools").replaceChildren(...tools);
    if (hadFocus) /** @type {HTMLElement | null} */ (document.querySelector("#squares [tabindex='0']"))?.focus();
  }

  /**
   * @param {string} square
   * @returns {boolean}
   */
  touch(square) {
    const play = this.play;
    if (!play || this.isBusy) return false;
    const wasElsewhere = this.#overlay !== null && this.#overlay.fen !== this.#base?.fen;
    part("notice").replaceChildren();
    if (this.#overlay) this.overlay(null);
    if (wasElsewhere) return false;

    const step = play.steps[this.#key];
    const ways = (step?.next ?? []).map((hop, index) => ({ ...hop, index })).filter(({ to }) => to === square);
    if (ways.length === 1) {
      void this.#advance(ways[0].index);
    } else if (ways.length > 1) {
      const asked = ways.map(({ label, index }) => tool(label ?? square, () => void this.#advance(index), "main"));
      this.#showTools([...asked, this.#undoTool()]);
    } else if (this.#key.includes(".")) {
      return square === this.#at();
    } else if (square in play.steps) {
      this.#key = square;
      this.#draw();
      return true;
    } else if (step) {
      this.#askWhy({ variant: play.variant, fen: this.#base?.fen, from: this.#key, to: square });
    }
    return false;
  }

  putBack() {
    if (!this.#key.includes(".")) this.undo();
  }

  undo() {
    if (this.isBusy) return;
    this.#key = this.#key.split(".").slice(0, -1).join(".");
    this.#draw();
  }

  /** @param {number} index */
  async #advance(index) {
    const [play, key] = [this.play, `${this.#key}.${index}`];
    if (!play) return;
    this.#key = key;
    this.#draw(1);
    if (!play.steps[key]) {
      const isWanted = () => this.play === play && this.#key === key;
      try {
        Object.assign(play.steps, await post("/steps", { variant: play.variant, fen: this.#base?.fen, key }, isWanted));
      } catch (error) {
        tellTrouble(error instanceof Error ? error.message : undefined);
        if (isWanted()) this.undo();
      }
      if (!isWanted()) return;
      this.#draw();
    }
    const { next, ends } = /** @type {Step} */ (play.steps[key]);
    if (next.length === 0 && ends.length === 1) this.#finish(ends[0].text);
  }

  /** @param {string} move */
  #finish(move) {
    if (!this.play || this.isBusy) return;
    this.#sent = this.#key;
    this.#seenWay = JSON.stringify([this.#key.slice(0, 2), this.#hops()]);
    this.#showTools([]);
    this.#send(this.play, move);
  }
}

/**
 * The board with some hops made.
 * @param {Scene} base
 * @param {string} from
 * @param {Hop[]} hops
 * @returns {Scene}
 */
function planned(base, from, hops) {
  const victims = hops.flatMap(([, victim]) => (victim ? [victim] : []));
  const standing = Object.entries(base.pieces).filter(([square]) => square !== from && !victims.includes(square));
  return {
    ...base,
    pieces: Object.fromEntries([...standing, [hops[hops.length - 1][0], base.pieces[from]]]),
    taken: Object.fromEntries(victims.map((square) => [square, base.pieces[square]])),
    signs: [[from, "tint"]],
    ways: [{ stroke: "planned", from, hops }],
  };
}

/**
 * @param {string} label
 * @param {() => void} use
 * @param {string} [kind]
 * @returns {HTMLElement}
 */
function tool(label, use, kind = "") {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: use, className: kind });
}
