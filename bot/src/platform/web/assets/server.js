// Talking to the server, over a connection that may come and go.

/** After two missed heartbeats. */
const SILENCE_MS = 35_000;
const LONGEST_WAIT_MS = 4000;
/** The server gives up on a review well before this. */
const ANSWER_MS = 30_000;

/** @type {string | null} */
let unstoredKey = null;

/** The server said no, in words for the player. */
export class Refused extends Error {}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** On a player's own computer, takes the key from the printed link. Unlike a cookie, it stays with this port. */
export function keepKey() {
  const key = /^#key=([0-9a-f]{64})$/.exec(location.hash)?.[1];
  if (!key) return;
  try {
    localStorage.setItem("key", key);
  } catch {
    unstoredKey = key;
  }
  history.replaceState(null, "", location.pathname);
}

/** @param {string} path */
function withKey(path) {
  let key = unstoredKey;
  try {
    key ??= localStorage.getItem("key");
  } catch {
    // The browser allows no storage, so it has no key there.
  }
  return key ? `${path}?key=${key}` : path;
}

/** @param {string} [words] With none, that there is no connection. */
export function tellTrouble(words = part("trouble").dataset.offline) {
  part("trouble").textContent = words ?? "";
}

/**
 * Tries until it has an answer. That is safe, as a command's id makes a repeat do nothing.
 * @param {string} path
 * @param {object} body
 * @param {() => boolean} [isWanted]
 * @returns {Promise<unknown>} Undefined if it stopped being wanted.
 */
export async function post(path, body, isWanted = () => true) {
  for (let wait = 250; isWanted(); wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    try {
      const response = await fetch(withKey(path), {
        method: "POST",
        headers: { "Content-Type": "application/json", "Content-Language": document.documentElement.lang },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(ANSWER_MS),
      });
      if (response.ok) {
        const answer = await response.json();
        tellTrouble("");
        return answer;
      }
      const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
      const words = isOurs ? await response.text() : undefined;
      if (response.status <= 500) throw new Refused(words ?? response.statusText, { cause: response.status });
      tellTrouble(words);
    } catch (error) {
      if (error instanceof Refused) throw error;
      tellTrouble();
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  return undefined;
}

/** Listens for a page's stamp while the tab is in view. */
export class Watcher {
  /** @type {EventSource | null} */
  #source = null;
  /** @type {string | null} */
  #path = null;
  #timer = 0;
  #failures = 0;
  #onStamp;

  /** @param {(stamp: string) => void} onStamp Gets an empty stamp if the server refuses. */
  constructor(onStamp) {
    this.#onStamp = onStamp;
    document.addEventListener("visibilitychange", () => this.#connect());
    addEventListener("online", () => this.#connect());
    addEventListener("pageshow", () => this.#connect());
  }

  /** @param {string | null} path */
  follow(path) {
    if (path === this.#path) return;
    this.#path = path;
    this.#connect();
  }

  #connect() {
    this.#source?.close();
    clearTimeout(this.#timer);
    // A browser has only six connections to a server, for all of its tabs.
    if (!this.#path || document.hidden) return;
    const source = new EventSource(withKey(this.#path));
    this.#source = source;
    this.#connectIn(SILENCE_MS);
    source.onmessage = (event) => {
      if (this.#failures > 1) tellTrouble("");
      this.#failures = 0;
      this.#connectIn(SILENCE_MS);
      this.#onStamp(event.data);
    };
    source.onerror = () => {
      if (source.readyState === EventSource.CLOSED) this.#onStamp("");
      else if (this.#failures > 0) tellTrouble();
      source.close();
      this.#connectIn(Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT_MS));
    };
  }

  /** @param {number} ms */
  #connectIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#connect(), ms);
  }
}
