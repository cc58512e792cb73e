// Hearing of changes to the page, while its tab is in view.

import { localKey, tellTrouble, words } from "./server.js";

/** After two missed heartbeats. */
const SILENCE_MS = 35_000;
const LONGEST_WAIT_MS = 8000;

export class Live {
  /** @type {EventSource | null} */
  #source = null;
  #timer = 0;
  #failures = 0;
  #show;
  #reload;

  /**
   * @param {(page: string) => void} show For a page that is sent whole.
   * @param {() => void} reload It ends by calling `connect`.
   */
  constructor(show, reload) {
    this.#show = show;
    this.#reload = reload;
  }

  /** To the page's own address for it, which says how much the page has seen. */
  connect() {
    this.#source?.close();
    clearTimeout(this.#timer);
    const address = document.body.dataset.live;
    // A browser has only six connections to a server, for all of its tabs.
    if (!address || document.hidden) return;
    const key = localKey();
    const source = new EventSource(key ? `${address}&key=${key}` : address);
    this.#source = source;
    this.#later(() => this.connect(), SILENCE_MS);
    source.addEventListener("ping", () => {
      if (this.#failures > 1) tellTrouble("");
      this.#failures = 0;
      this.#later(() => this.connect(), SILENCE_MS);
    });
    source.addEventListener("page", (event) => {
      this.#later(() => this.connect(), SILENCE_MS);
      this.#show(event.data);
    });
    source.addEventListener("reload", () => {
      source.close();
      this.#later(this.#reload, 0);
    });
    source.onerror = () => {
      const isRefused = source.readyState === EventSource.CLOSED;
      source.close();
      if (!isRefused && this.#failures > 0) tellTrouble(words().offline);
      const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT_MS);
      // The page itself will say why it is refused.
      this.#later(isRefused ? this.#reload : () => this.connect(), wait);
    };
  }

  /**
   * @param {() => void} work
   * @param {number} ms
   */
  #later(work, ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, ms);
  }
}
