// The board: its squares and pieces, and what fingers, mice and keys do to them.

/** @import { Figure, Hands, Offer, Scene } from "./types" */
import { drawMarks } from "./marks.js";
import { part } from "./server.js";

const HOP_MS = 260;
/** A shorter drag is a tap. */
const DRAG_PIXELS = 8;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BoardView {
  isWhiteNear = true;
  #root = part("board");
  /** @type {HTMLButtonElement[]} From the top left. */
  #cells = [];
  /** @type {Map<string, HTMLElement>} */
  #pieces = new Map();
  /** @type {string | null} */
  #chosen = null;
  #hands;

  /** @param {Hands} hands */
  constructor(hands) {
    this.#hands = hands;
    for (let row = 0; row < 8; row++) {
      const line = part("squares").appendChild(document.createElement("div"));
      line.setAttribute("role", "row");
      for (let column = 0; column < 8; column++) {
        const cell = line.appendChild(document.createElement("button"));
        cell.setAttribute("role", "gridcell");
        cell.tabIndex = row === 6 && column === 4 ? 0 : -1;
        this.#cells.push(cell);
      }
    }
    this.#listen();
  }

  /**
   * @param {string} square
   * @returns {[number, number]} Its column and row on the screen.
   */
  #place(square) {
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    return this.isWhiteNear ? [file, 7 - rank] : [7 - file, rank];
  }

  /**
   * @param {string} square
   * @returns {string}
   */
  #transform(square) {
    const [column, row] = this.#place(square);
    return `translate(${column * 100}%, ${row * 100}%)`;
  }

  /**
   * @param {string} square
   * @param {Figure} figure
   * @param {string} [kind]
   * @returns {HTMLElement}
   */
  #addPiece(square, figure, kind = "") {
    const piece = part("pieces").appendChild(document.createElement("div"));
    piece.className = kind;
    piece.style.backgroundImage = `url(${figure.image})`;
    piece.style.transform = this.#transform(square);
    return piece;
  }

  /**
   * @param {Scene} scene
   * @param {Offer | null} offer
   * @param {number} [animated] How many hops, at the end of the first way, to show being made.
   */
  draw(scene, offer, animated = 0) {
    this.#chosen = offer?.chosen ?? null;
    this.#root.classList.toggle("playable", offer !== null);
    this.#root.dataset.fen = scene.fen;
    part("description").textContent = scene.description;
    this.#markSquares(scene, offer);
    part("pieces").replaceChildren();
    const ghosts = new Map(Object.entries(scene.taken).map(([at, figure]) => [at, this.#addPiece(at, figure, "ghost")]));
    for (const [square, ghost] of ghosts) ghost.classList.toggle("covered", square in scene.pieces);
    this.#pieces = new Map(Object.entries(scene.pieces).map(([at, figure]) => [at, this.#addPiece(at, figure)]));
    drawMarks(part("marks"), scene, (square) => {
      const [column, row] = this.#place(square);
      return [column * 100 + 50, row * 100 + 50];
    });
    if (animated > 0 && !matchMedia("(prefers-reduced-motion)").matches) this.#animate(scene, animated, ghosts);
  }

  /**
   * @param {Scene} scene
   * @param {Offer | null} offer
   */
  #markSquares(scene, offer) {
    for (const square of [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank))) {
      const [column, row] = this.#place(square);
      const cell = this.#cells[8 * row + column];
      const states = Object.entries({
        movable: offer?.movable.includes(square),
        target: offer?.targets.includes(square),
        chosen: offer?.chosen === square,
      }).flatMap(([state, holds]) => (holds ? [state] : []));
      const signs = scene.signs.flatMap(([at, sign]) => (at === square ? [sign] : []));
      const looks = [(column + row) % 2 ? "dark" : "light", square in scene.pieces ? "full" : "empty"];
      cell.className = [...looks, ...states, ...signs].join(" ");
      cell.dataset.square = square;
      const words = [square, scene.pieces[square]?.name, ...states.map((state) => this.#root.dataset[state])];
      cell.setAttribute("aria-label", words.filter(Boolean).join(", "));
    }
  }

  /**
   * @param {Scene} scene
   * @param {number} count
   * @param {Map<string, HTMLElement>} ghosts
   */
  #animate(scene, count, ghosts) {
    const { from, hops } = scene.ways[0];
    const squares = [from, ...hops.map(([to]) => to)].slice(-count - 1);
    const frames = squares.map((square) => ({ transform: this.#transform(square), zIndex: 2, easing: "ease-in-out" }));
    const duration = HOP_MS * count;
    this.#pieces.get(squares[count])?.animate(frames, duration);
    hops.slice(-count).forEach(([, victim], index) => {
      const timing = { duration: HOP_MS, delay: HOP_MS * (index + 0.5) };
      ghosts.get(victim ?? "")?.animate([{ opacity: 1, offset: 0 }], { ...timing, fill: "backwards" });
    });
    if (count > 1) part("marks").animate([{ opacity: 0 }, { opacity: 0, offset: 0.9 }, { opacity: 1 }], duration);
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

  #listen() {
    let pointedAt = -Infinity;
    this.#root.addEventListener("pointerdown", (down) => {
      const square = this.#squareUnder(down);
      if (!square || down.button !== 0 || !down.isPrimary) return;
      const wasChosen = this.#chosen === square;
      if (this.#hands.touch(square)) this.#drag(down, square, wasChosen);
    });
    this.#root.addEventListener("pointerup", (up) => (pointedAt = up.timeStamp));
    // A key or a screen reader clicks with no pointer.
    this.#root.addEventListener("click", ({ target, timeStamp }) => {
      const square = target instanceof HTMLElement && target.dataset.square;
      if (!square || timeStamp - pointedAt < 400) return;
      if (this.#chosen === square) this.#hands.putBack();
      else this.#hands.touch(square);
    });
    this.#root.addEventListener("keydown", (event) => this.#press(event));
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
      if (!piece || !hasMoved(move)) return;
      const { left, top, width } = this.#root.getBoundingClientRect();
      piece.className = "held";
      piece.style.transform = `translate(${move.clientX - left - width / 16}px, ${move.clientY - top - width / 16}px)`;
    };
    /** @param {PointerEvent} up */
    const drop = (up) => {
      ended.abort();
      const piece = this.#pieces.get(from);
      if (piece) [piece.className, piece.style.transform] = ["", this.#transform(from)];
      const to = up.type === "pointerup" ? this.#squareUnder(up) : undefined;
      if (to === from && wasChosen && !hasMoved(up)) this.#hands.putBack();
      if (to && to !== from && hasMoved(up)) {
        this.#hands.touch(to);
        for (const flight of this.#pieces.get(to)?.getAnimations() ?? []) flight.finish();
      }
    };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", drop, options);
    addEventListener("pointercancel", drop, options);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Escape" || event.key === "Backspace") this.#hands.undo();
    const [step, index] = [ARROWS[event.key], this.#cells.findIndex((cell) => cell === event.target)];
    if (!step || index < 0) return;
    event.preventDefault();
    const [column, row] = [(index % 8) + step[0], Math.floor(index / 8) + step[1]].map((line) => Math.min(7, Math.max(0, line)));
    this.#cells[index].tabIndex = -1;
    this.#cells[8 * row + column].tabIndex = 0;
    this.#cells[8 * row + column].focus();
  }
}
