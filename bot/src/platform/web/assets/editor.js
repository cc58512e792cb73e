// Setting up a position by placing pieces. It only writes a FEN into the form, and the server checks that.

/** @import { Setup } from "./types" */
import { Board, FILES, RANKS, piecesOf } from "./board.js";
import { part } from "./server.js";

export class Editor {
  #root;
  #board;
  #pieces;

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {Setup} */
    const setup = JSON.parse(root.dataset.editor ?? "");
    this.#root = root;
    this.#pieces = piecesOf(setup.frames[0]);
    const hands = { touch: (/** @type {string} */ square) => this.#place(square), putBack() {} };
    this.#board = new Board(part(root, ".board"), { figures: setup.pieces, hands });
    this.#board.draw(setup.frames[0], null);
    root.addEventListener("change", ({ target }) => target instanceof HTMLInputElement && target.name === "turn" && this.#write());
    part(root, "[data-empty]").onclick = () => {
      this.#pieces = {};
      this.#write();
    };
  }

  /** A refusal leaves all as it is. */
  update() {}

  /** @param {string} name */
  #chosen(name) {
    return /** @type {HTMLInputElement} */ (part(this.#root, `[name=${name}]:checked`)).value;
  }

  /** @param {string} square A second tap takes the piece off again. */
  #place(square) {
    const letter = this.#chosen("piece");
    if (!letter || this.#pieces[square] === letter) delete this.#pieces[square];
    else this.#pieces[square] = letter;
    this.#write();
  }

  #write() {
    const ranks = RANKS.map((rank) => FILES.map((file) => this.#pieces[file + rank] ?? ".").join(""));
    const fen = `${ranks.join("/").replace(/\.+/g, (empty) => `${empty.length}`)} ${this.#chosen("turn")}`;
    /** @type {HTMLTextAreaElement} */ (part(this.#root, "textarea")).value = fen;
    this.#board.draw({ id: "", fen }, null);
  }
}
