// A fold beside the analysis board, which the server fills for the position that is shown.
// `pages/panels.rs` has the markup.

import { part, reasonIn, request } from "./server.js";

/** Stepping quickly asks only about the position at which it stops. */
const PAUSE_MS = 150;

export class Panel {
  #fold;
  #onFilled;
  /** The id of the frame that it is for. */
  #wanted = "";
  #shown = "";
  #isAsking = false;

  /**
   * @param {HTMLDetailsElement} fold
   * @param {(content: HTMLElement) => void} onFilled Also called when it is closed, and so emptied.
   */
  constructor(fold, onFilled) {
    this.#fold = fold;
    this.#onFilled = onFilled;
    fold.addEventListener("toggle", () => this.show(this.#wanted));
  }

  get #content() {
    return part(this.#fold, "[data-keep]");
  }

  /** @param {string} id A frame's. */
  show(id) {
    this.#wanted = id;
    if (!this.#fold.open && this.#shown) this.#fill("", "");
    // What it shows meanwhile is for another position, so it cannot be played from.
    this.#content.inert = this.#shown !== id;
    if (!this.#isAsking) void this.#catchUp();
  }

  async #catchUp() {
    this.#isAsking = true;
    const isOpen = () => this.#fold.open && this.#fold.isConnected;
    while (isOpen() && this.#shown !== this.#wanted) {
      const id = this.#wanted;
      const isWanted = () => isOpen() && id === this.#wanted;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const url = new URL(this.#fold.dataset.panel ?? "", location.href);
      url.searchParams.set("node", id);
      const answer = await request(url.href, { headers: { "X-Refresh": "1" } }, isWanted);
      if (!answer) continue;
      const refusal = Object.assign(document.createElement("p"), { textContent: answer.ok ? "" : await reasonIn(answer) });
      const markup = answer.ok ? await answer.body.text() : refusal.outerHTML;
      if (isWanted()) this.#fill(id, markup);
    }
    this.#isAsking = false;
  }

  /**
   * @param {string} id
   * @param {string} markup
   */
  #fill(id, markup) {
    this.#shown = id;
    this.#content.replaceChildren(...new DOMParser().parseFromString(markup, "text/html").body.childNodes);
    this.#content.inert = false;
    this.#onFilled(this.#content);
  }
}
