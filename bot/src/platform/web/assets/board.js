// A board: its squares and pieces, and what fingers, mice and keys do to them.

/** @import { Choice, Figures, Frame, Hands, Offer } from "./types" */
import { add, drawMarks } from "./marks.js";
import { words } from "./server.js";

const HOP_MS = 240;
/** A shorter drag is a tap. */
const DRAG_PIXELS = 8;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const FILES = [..."abcdefgh"];
export const RANKS = [..."87654321"];

/**
 * @param {Frame} frame
 * @returns {Record<string, string>} The letters of its pieces, by their squares.
 */
export function piecesOf(frame) {
  if (frame.pieces) return frame.pieces;
  const letters = frame.fen.split(" ")[0].replace(/\d/g, (count) => ".".repeat(Number(count))).replaceAll("/", "");
  const squares = RANKS.flatMap((rank) => FILES.map((file) => file + rank));
  return Object.fromEntries(squares.map((square, index) => [square, letters[index]]).filter(([, letter]) => letter !== "."));
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} [className]
 * @returns {HTMLElement}
 */
function append(parent, tag, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

export class Board {
  #root;
  #figures;
  #hands;
  /** @type {HTMLElement[]} From the top left. */
  #cells = [];
  #layer;
  #marks;
  #promotion;
  /** @type {Map<string, HTMLElement>} */
  #pieces = new Map();
  /** @type {string | null} */
  #chosen = null;

  /**
   * @param {HTMLElement} root
   * @param {{ figures: Figures, hands?: Hands }} options
   */
  constructor(root, { figures, hands }) {
    this.#root = root;
    this.#figures = figures;
    this.#hands = hands;
    const squares = append(root, "div", "squares");
    squares.setAttribute("role", "grid");
    squares.setAttribute("aria-label", words().board);
    for (let row = 0; row < 8; row++) {
      const line = append(squares, "div");
      line.setAttribute("role", "row");
      for (let column = 0; column < 8; column++) {
        const cell = append(line, "button");
        cell.setAttribute("role", "gridcell");
        cell.tabIndex = row === 6 && column === 4 ? 0 : -1;
        this.#cells.push(cell);
      }
    }
    this.#layer = append(root, "div", "pieces");
    this.#marks = add(root, "svg", { class: "marks", viewBox: "0 0 800 800", "aria-hidden": "true" });
    this.#promotion = append(root, "div", "promotion");
    if (hands) this.#listen(squares, hands);
  }

  get isWhiteNear() {
    return this.#root.dataset.bottom !== "black";
  }

  /** It shows with the next `draw`. */
  flip() {
    this.#root.dataset.bottom = this.isWhiteNear ? "black" : "white";
  }

  /**
   * @param {string} square
   * @returns {[number, number]} Its column and row on the screen.
   */
  #place(square) {
    const column = FILES.indexOf(square[0]);
    const row = RANKS.indexOf(square[1]);
    return this.isWhiteNear ? [column, row] : [7 - column, 7 - row];
  }

  /** @param {string} square */
  #transform(square) {
    const [column, row] = this.#place(square);
    return `translate(${column * 100}%, ${row * 100}%)`;
  }

  /**
   * @param {Record<string, string>} letters By their squares.
   * @param {string} [kind]
   * @returns {Map<string, HTMLElement>}
   */
  #addPieces(letters, kind) {
    const placed = new Map();
    for (const [square, letter] of Object.entries(letters)) {
      const piece = append(this.#layer, "div", kind);
      piece.style.backgroundImage = `url(${this.#figures[letter].image})`;
      piece.style.transform = this.#transform(square);
      placed.set(square, piece);
    }
    return placed;
  }

  /**
   * @param {Frame} frame
   * @param {Offer | null} offer
   * @param {number} [animated] How many hops, at the end of the first way, to show being made.
   */
  draw(frame, offer, animated = 0) {
    const pieces = piecesOf(frame);
    this.#chosen = offer?.chosen ?? null;
    this.#root.classList.toggle("playable", offer !== null);
    this.#root.dataset.fen = frame.fen;
    this.#markSquares(frame, pieces, offer);
    this.#promotion.replaceChildren();
    this.#layer.replaceChildren();
    const ghosts = this.#addPieces(frame.taken ?? {}, "ghost");
    for (const [square, ghost] of ghosts) ghost.classList.toggle("covered", square in pieces);
    this.#pieces = this.#addPieces(pieces);
    drawMarks(this.#marks, frame, (square) => {
      const [column, row] = this.#place(square);
      return [column * 100 + 50, row * 100 + 50];
    });
    if (animated > 0 && !matchMedia("(prefers-reduced-motion)").matches) this.#animate(frame, animated, ghosts);
  }

  /**
   * Lays the pieces to choose from over the file, from the square on which the move ends.
   * @param {string} square
   * @param {(Choice & { piece: string })[]} choices
   */
  offerPromotion(square, choices) {
    const [column, row] = this.#place(square);
    choices.forEach(({ label, piece, use }, index) => {
      const button = append(this.#promotion, "button");
      button.setAttribute("aria-label", label);
      button.style.backgroundImage = `url(${this.#figures[piece].image})`;
      button.style.transform = `translate(${column * 100}%, ${(row < 4 ? row + index : row - index) * 100}%)`;
      // It appears under a finger that is still down, and whose click is not for it.
      let isPressed = false;
      button.onpointerdown = () => (isPressed = true);
      button.onclick = (event) => (isPressed || event.detail === 0) && use();
    });
    if (this.#root.contains(document.activeElement)) this.#promotion.querySelector("button")?.focus();
  }

  /**
   * @param {Frame} frame
   * @param {Record<string, string>} pieces
   * @param {Offer | null} offer
   */
  #markSquares(frame, pieces, offer) {
    const said = words();
    for (const square of FILES.flatMap((file) => RANKS.map((rank) => file + rank))) {
      const [column, row] = this.#place(square);
      const cell = this.#cells[8 * row + column];
      /** @type {("movable" | "target" | "chosen")[]} */
      const states = [];
      if (offer?.movable.includes(square)) states.push("movable");
      if (offer?.targets.includes(square)) states.push("target");
      if (offer?.chosen === square) states.push("chosen");
      const signs = (frame.signs ?? []).flatMap(([at, sign]) => (at === square ? [sign] : []));
      const looks = [(column + row) % 2 ? "dark" : "light", square in pieces ? "full" : "empty"];
      cell.className = [...looks, ...states, ...signs].join(" ");
      cell.dataset.square = square;
      const label = [square, this.#figures[pieces[square]]?.name, ...states.map((state) => said[state])];
      cell.setAttribute("aria-label", label.filter(Boolean).join(", "));
    }
  }

  /**
   * @param {Frame} frame
   * @param {number} count
   * @param {Map<string, HTMLElement>} ghosts
   */
  #animate(frame, count, ghosts) {
    if (!frame.ways) return;
    const { from, hops } = frame.ways[0];
    const squares = [from, ...hops.map(([to]) => to)].slice(-count - 1);
    const stops = squares.map((square) => ({ transform: this.#transform(square), zIndex: 2, easing: "ease-in-out" }));
    const duration = HOP_MS * count;
    this.#pieces.get(squares[count])?.animate(stops, duration);
    hops.slice(-count).forEach(([, victim], index) => {
      const timing = { duration: HOP_MS, delay: HOP_MS * (index + 0.5) };
      ghosts.get(victim ?? "")?.animate([{ opacity: 1, offset: 0 }], { ...timing, fill: "backwards" });
    });
    if (count > 1) this.#marks.animate([{ opacity: 0 }, { opacity: 0, offset: 0.9 }, { opacity: 1 }], duration);
  }

  /**
   * @param {PointerEvent} event
   * @returns {string | undefined}
   */
  #squareUnder({ clientX, clientY }) {
    const { left, top, width } = this.#root.getBoundingClientRect();
    const [column, row] = [clientX - left, clientY - top].map((offset) => Math.floor((8 * offset) / width));
    return column >= 0 && column < 8 ? this.#cells[8 * row + column]?.dataset.square : undefined;
  }

  /**
   * @param {HTMLElement} squares
   * @param {Hands} hands
   */
  #listen(squares, hands) {
    let pointedAt = -Infinity;
    squares.addEventListener("pointerdown", (down) => {
      const square = this.#squareUnder(down);
      if (!square || down.button !== 0 || !down.isPrimary) return;
      this.#drag(down, square, this.#chosen === square);
      hands.touch(square);
    });
    squares.addEventListener("pointerup", (up) => (pointedAt = up.timeStamp));
    // The focus stays where it is, so that the arrow keys go on stepping through the moves.
    squares.addEventListener("mousedown", (event) => event.preventDefault());
    // A key or a screen reader clicks with no pointer.
    squares.addEventListener("click", ({ target, timeStamp }) => {
      const square = target instanceof HTMLElement && target.dataset.square;
      if (!square || timeStamp - pointedAt < 400) return;
      if (this.#chosen === square) hands.putBack();
      else hands.touch(square);
    });
    squares.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /**
   * @param {PointerEvent} down
   * @param {string} from
   * @param {boolean} wasChosen
   */
  #drag(down, from, wasChosen) {
    const ended = new AbortController();
    const options = { signal: ended.signal };
    /** @param {PointerEvent} event */
    const hasMoved = (event) => Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_PIXELS;
    /** @param {PointerEvent} move */
    const follow = (move) => {
      const piece = this.#pieces.get(from);
      if (!piece || this.#chosen !== from || !hasMoved(move)) return;
      const { left, top, width } = this.#root.getBoundingClientRect();
      piece.className = "held";
      piece.style.transform = `translate(${move.clientX - left - width / 16}px, ${move.clientY - top - width / 16}px)`;
    };
    /** @param {PointerEvent} up */
    const drop = (up) => {
      ended.abort();
      const piece = this.#pieces.get(from);
      if (piece) {
        piece.className = "";
        piece.style.transform = this.#transform(from);
      }
      const to = up.type === "pointerup" ? this.#squareUnder(up) : undefined;
      if (to === from && wasChosen && !hasMoved(up)) this.#hands?.putBack();
      if (!piece || !to || to === from || !hasMoved(up)) return;
      this.#hands?.touch(to);
      // The finger has carried it there already.
      requestAnimationFrame(() => this.#pieces.get(to)?.getAnimations().forEach((flight) => flight.finish()));
    };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", drop, options);
    addEventListener("pointercancel", drop, options);
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = ARROWS[event.key];
    const index = this.#cells.findIndex((cell) => cell === event.target);
    if (!step || index < 0) return;
    event.preventDefault();
    const [column, row] = [(index % 8) + step[0], Math.floor(index / 8) + step[1]].map((line) => Math.min(7, Math.max(0, line)));
    this.#cells[index].tabIndex = -1;
    this.#cells[8 * row + column].tabIndex = 0;
    this.#cells[8 * row + column].focus();
  }
}
