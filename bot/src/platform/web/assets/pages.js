// Following links and sending forms without leaving the document, so that an act is seen through
// over a bad connection, and so that a board keeps its state.

/** @import { Cause } from "./types" */
/** @import { Answer } from "./server.js" */
import { Live } from "./live.js";
import { morph } from "./morph.js";
import { part, parts, reasonIn, request, tellTrouble, words } from "./server.js";

const PAGE = { Accept: "text/html" };
/** Anyone can make a list change, so it loads again no more often than this. */
const REST_MS = 1500;

/** Rises whenever the reader leaves for another page. */
let visits = 0;
/** Rises with each request for a page, so that only the latest is shown. */
let loads = 0;
let isVisiting = false;
/** Settles when the latest visit has ended. */
let arrival = Promise.resolve();
let refreshedAt = -Infinity;
/** @typedef {{ sent: string, from: number | null, done?: Promise<void> }} Act `from` is the visit in which it was made. */
/** @type {Set<Act>} Those of one visit go out one at a time, in order. One that is stuck holds up no other page. */
const acts = new Set();
/** The address of the page that is drawn, without its fragment. */
let shown = location.pathname + location.search;

const live = new Live(
  (html) => {
    if (!isBusy()) draw(parse(html), "update");
  },
  () => void refresh(),
);

/** While it is, updates are left out, and the page that comes next has them. */
function isBusy() {
  return isVisiting || [...acts].some(({ from }) => from === visits);
}

function showBusy() {
  document.body.classList.toggle("busy", isBusy());
}

/** @param {string} html */
function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/**
 * @param {Document} fresh
 * @param {Cause} cause
 */
function draw(fresh, cause) {
  const root = document.documentElement;
  if (fresh.documentElement.dataset.build !== root.dataset.build && acts.size === 0) return location.reload();
  const hadFocus = document.activeElement !== document.body;
  if (cause === "visit") for (const old of parts(document, "main > :not(#trouble, #signing)")) old.remove();
  document.title = fresh.title;
  root.lang = fresh.documentElement.lang;
  morph(document.body, fresh.body, cause === "update" ? "[data-keep], [data-notice]" : "[data-keep]");
  showBusy();
  if (!isBusy()) for (const form of document.forms) if (form.matches("[data-sends-itself]")) form.reset();
  document.dispatchEvent(new CustomEvent("drawn", { detail: cause }));
  if (hadFocus && document.activeElement === document.body) part(document, "main").focus({ preventScroll: true });
}

/**
 * @param {Answer} answer
 * @returns {Promise<Document | null>} Null if it is no page of ours.
 */
async function pageIn(answer) {
  const page = parse(await answer.body.text());
  return page.documentElement.dataset.build ? page : null;
}

/**
 * A reload should not repeat an act's notice, unless the page asks for that or has yet to come.
 * @param {string} address
 * @param {Document} page
 * @returns {string}
 */
function lasting(address, page) {
  const url = new URL(address, location.href);
  if (!page.querySelector("[data-keeps-outcome], [data-stranger]")) url.searchParams.delete("did");
  return url.pathname + url.search;
}

/** @param {string} address */
function leaveFor(address) {
  history.replaceState({ scrolled: scrollY }, "");
  history.pushState(null, "", address);
}

/**
 * @param {string} address
 * @param {boolean} [isInHistory] Set when the browser has already gone back or forward to it.
 */
export function visit(address, isInHistory = false) {
  arrival = load(address, isInHistory);
  return arrival;
}

/**
 * @param {string} address
 * @param {boolean} isInHistory
 */
async function load(address, isInHistory) {
  const own = ++visits;
  loads++;
  isVisiting = true;
  showBusy();
  const answer = await request(address, { headers: PAGE }, () => own === visits);
  const page = answer && (await pageIn(answer));
  if (own !== visits) return;
  isVisiting = false;
  showBusy();
  if (page) {
    const wasShown = shown;
    shown = lasting(answer.url, page);
    const whole = shown + new URL(address, location.href).hash;
    if (isInHistory || shown === wasShown) history.replaceState(history.state, "", whole);
    else leaveFor(whole);
    draw(page, "visit");
    scrollTo(0, (isInHistory && history.state?.scrolled) || 0);
  } else {
    tellTrouble(words().failed);
  }
  live.connect();
}

export async function refresh() {
  const own = ++loads;
  const isWanted = () => own === loads && !isBusy();
  await new Promise((resolve) => setTimeout(resolve, refreshedAt + REST_MS - performance.now()));
  if (!isWanted()) return;
  refreshedAt = performance.now();
  const answer = await request(shown, { headers: { ...PAGE, "X-Refresh": "1" } }, isWanted);
  const page = answer && (await pageIn(answer));
  if (!answer || !isWanted()) return;
  if (page && answer.status !== 429) {
    const wasRefused = document.querySelector("[data-status]") || "stranger" in document.body.dataset;
    shown = lasting(answer.url, page);
    history.replaceState(history.state, "", shown + location.hash);
    draw(page, wasRefused ? "visit" : "update");
  } else {
    tellTrouble(await reasonIn(answer));
  }
  live.connect();
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} body
 * @returns {Promise<void>} Settles once the page that it leads to is drawn.
 */
export function submit(form, body) {
  const url = new URL(form.getAttribute("action") ?? "", location.href);
  url.searchParams.delete("id");
  const sent = `${url} ${body}`;
  const from = form.isConnected && !isVisiting ? visits : null;
  const previous = [...acts].findLast((act) => act.from === from);
  if (previous?.done && previous.sent === sent) return previous.done;
  url.searchParams.set("id", crypto.getRandomValues(new Uint32Array(3)).join("-"));
  /** @type {Act} */
  const act = { sent, from };
  act.done = (previous?.done ?? Promise.resolve()).then(() => send(url.href, body, act));
  acts.add(act);
  loads++;
  showBusy();
  return act.done;
}

/**
 * @param {string} url
 * @param {URLSearchParams} body
 * @param {Act} act
 */
async function send(url, body, act) {
  const answer = /** @type {Answer} */ (await request(url, { body, headers: PAGE }));
  const page = answer.url === url ? null : await pageIn(answer);
  const trouble = page ? (page.querySelector("[data-tone=bad], [data-refusal]")?.textContent ?? "") : await reasonIn(answer);
  acts.delete(act);
  showBusy();
  if (!page || act.from !== visits) {
    // The next page clears the banner, so a refusal waits for it.
    await arrival;
    if (!isBusy()) await refresh();
    return tellTrouble(trouble);
  }
  const staysHere = new URL(answer.url).pathname === location.pathname;
  shown = lasting(answer.url, page);
  if (staysHere) history.replaceState(history.state, "", shown + location.hash);
  else leaveFor(shown);
  draw(page, staysHere ? "act" : "visit");
  if (!staysHere) scrollTo(0, 0);
  live.connect();
}

export function start() {
  shown = lasting(location.href, document);
  history.replaceState(history.state, "", shown + location.hash);
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    if (location.pathname + location.search !== shown || isVisiting) void visit(location.href, true);
  });
  const catchUp = () => {
    live.connect();
    const { dataset } = document.body;
    if (!document.hidden && (dataset.live || document.querySelector("[data-status]"))) void refresh();
  };
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("online", catchUp);
  addEventListener("pageshow", (event) => event.persisted && catchUp());
  live.connect();
}
