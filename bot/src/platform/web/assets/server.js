// Talking to the server, over a connection that may come and go.

/** @import { Words } from "./types" */
/** @typedef {{ ok: boolean, status: number, url: string, headers: Headers, body: Blob }} Answer */

const LONGEST_WAIT_MS = 4000;
/** The server gives up on a review well before this. */
const ANSWER_MS = 30_000;

/** @type {string | null} */
let unstoredKey = null;

/** @returns {Words} */
export function words() {
  return JSON.parse(document.body.dataset.words ?? "{}");
}

/**
 * For an element that the markup is known to have.
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function parts(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * On a player's own computer, the key from the printed link. Unlike a cookie, it stays with this port.
 * @returns {string | null}
 */
export function localKey() {
  const printed = /^#key=([0-9a-f]{64})$/.exec(location.hash)?.[1];
  if (printed) {
    unstoredKey = printed;
    history.replaceState(null, "", location.pathname);
  }
  try {
    if (printed) localStorage.setItem("key", printed);
    return localStorage.getItem("key");
  } catch {
    return unstoredKey;
  }
}

/** @param {string} trouble */
export function tellTrouble(trouble) {
  part(document, "#trouble").textContent = trouble;
}

/**
 * Why the server has refused. A proxy's refusal has none of our words.
 * @param {Answer} answer
 * @returns {Promise<string>}
 */
export async function reasonIn(answer) {
  const text = await answer.body.text();
  if (answer.headers.get("Content-Type")?.startsWith("text/plain") && text) return text;
  const page = new DOMParser().parseFromString(text, "text/html");
  return page.querySelector("[data-refusal]")?.textContent ?? (answer.status > 500 ? words().offline : words().failed);
}

/**
 * Tries until it has an answer. That is safe, as an act's id makes a repeat do nothing.
 * @param {string} url
 * @param {{ body?: URLSearchParams, headers?: Record<string, string> }} [options] With a body it is a POST.
 * @param {() => boolean} [isWanted]
 * @returns {Promise<Answer | null>} Null if it stopped being wanted.
 */
export async function request(url, { body, headers } = {}, isWanted = () => true) {
  const key = localKey();
  const options = {
    method: body ? "POST" : "GET",
    body,
    headers: { ...headers, ...(key && { Authorization: `Bearer ${key}` }) },
  };
  for (let wait = 250; isWanted(); wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    try {
      const response = await fetch(url, { ...options, signal: AbortSignal.timeout(ANSWER_MS) });
      const { ok, status, headers } = response;
      const answer = { ok, status, headers, url: response.url, body: await response.blob() };
      if (status <= 500) {
        tellTrouble("");
        return answer;
      }
      if (isWanted()) tellTrouble(await reasonIn(answer));
    } catch {
      if (isWanted()) tellTrouble(words().offline);
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  return null;
}

/**
 * Asks about a position, since the script knows no rule.
 * @param {"steps" | "why" | "move"} question
 * @param {Record<string, string>} details
 * @param {() => boolean} isWanted
 * @returns {Promise<unknown>} Null if there is no answer, or it is no longer wanted.
 */
export async function ask(question, details, isWanted) {
  const query = new URLSearchParams({ ...details, language: document.documentElement.lang });
  const answer = await request(`/position/${question}?${query}`, {}, isWanted);
  if (answer && !answer.ok) tellTrouble(await reasonIn(answer));
  const found = answer?.ok ? JSON.parse(await answer.body.text()) : null;
  return isWanted() ? found : null;
}
