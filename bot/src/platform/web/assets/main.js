// Pages: asking for them, showing them, and keeping them fresh.

/** @import { View } from "./types" */
import { Mover } from "./mover.js";
import { Refused, Watcher, keepKey, part, post, tellTrouble } from "./server.js";

/** @typedef {"open" | "act" | "stray" | "refresh"} Why */

const SIGNED_OUT = 401;
/** @type {Intl.DateTimeFormatOptions} */
const TIMES = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

/** @type {View | null} */
let page = null;
/** Its board, as it came. */
let boardJson = "";
/** Counts requests, so that only the latest one's answer is shown. */
let asked = 0;
/** @type {string | null} A stamp that came while a request was out. */
let lateStamp = null;

const mover = new Mover(
  ({ command, club }, move) => give({ command, club, move }),
  (tap) => void load("/why", tap, "stray"),
);
const watcher = new Watcher(hear);

/** @param {string} stamp */
function hear(stamp) {
  if (mover.isBusy) lateStamp = stamp;
  else if (page?.changes && stamp !== page.changes[1]) void load("/refresh", { address: page.address }, "refresh");
}

/** @param {{command: unknown, club: number | null, move?: string}} command */
function give(command) {
  if (mover.isBusy) return;
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  void load("/do", { id: (high >>> 11) * 2 ** 32 + low, ...command }, "act");
}

function open() {
  keepKey();
  const isLink = /^#[0-9a-f]{64}$/.test(location.hash);
  part("signing").hidden = !isLink;
  if (isLink) clear();
  else void load("/open", { address: location.pathname }, "open");
}

function clear() {
  page = null;
  watcher.follow(null);
  mover.load(null, false);
  part("stage").hidden = part("typing").hidden = true;
  for (const id of ["panel", "notice", "said"]) part(id).replaceChildren();
}

/**
 * @param {string} path
 * @param {object} body
 * @param {Why} why
 */
async function load(path, body, why) {
  const own = ++asked;
  setBusy(why !== "refresh");
  try {
    // A command is seen through, even if the player has gone to another page meanwhile.
    const view = /** @type {View} */ (await post(path, body, () => why === "act" || own === asked));
    if (own === asked) show(view, why);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (own !== asked) return;
    if (error.cause === SIGNED_OUT) clear();
    else if (why !== "refresh") mover.overlay(null);
    tellTrouble(error.message);
  } finally {
    if (own === asked) {
      setBusy(false);
      const stamp = lateStamp;
      lateStamp = null;
      if (stamp !== null) hear(stamp);
    }
  }
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  mover.isBusy = isBusy;
  document.body.classList.toggle("busy", isBusy);
}

/**
 * @param {string} id
 * @param {string} markup The server has escaped all that people wrote.
 */
function fill(id, markup) {
  part(id).innerHTML = markup;
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((own) => own.startsWith(lang)) ?? lang;
  for (const time of part(id).querySelectorAll("time")) time.textContent = new Date(time.dateTime).toLocaleString(locale, TIMES);
}

/** @param {string} markup The frame in another language. */
function reword(markup) {
  const fresh = new DOMParser().parseFromString(markup, "text/html");
  const worded = document.querySelectorAll("[data-words]");
  document.documentElement.lang = fresh.documentElement.lang;
  fresh.querySelectorAll("[data-words]").forEach((source, index) => {
    const names = source.getAttribute("data-words");
    if (!names) worded[index].textContent = source.textContent;
    else for (const name of names.split(" ")) worded[index].setAttribute(name, source.getAttribute(name) ?? "");
  });
}

/**
 * @param {View} view
 * @param {Why} why
 */
function show(view, why) {
  const pressed = part("side").contains(document.activeElement) ? document.activeElement : null;
  if (view.frame) reword(view.frame);
  // An offer or a clock may change while a move is being built.
  const keepsBoard = why === "refresh" && JSON.stringify(view.board) === boardJson;
  if (view.panel !== null) {
    if (why !== "refresh" && view.address !== page?.address && !(view.board && page?.board)) scrollTo(0, 0);
    record(view, why);
    page = view;
    boardJson = JSON.stringify(view.board);
    document.title = `${view.title} · Chaughts`;
    fill("panel", view.panel);
    fill("far", view.bars[0] ?? "");
    fill("near", view.bars[1] ?? "");
    part("stage").hidden = !view.board;
    part("typing").hidden = !view.board?.play;
    if (!keepsBoard) mover.load(view.board, view.resumes);
    if (why === "act" && view.board && !view.notice) part("board").scrollIntoView({ block: "nearest" });
    watcher.follow(view.changes?.[0] ?? null);
    showCurrentMove();
  }
  if (!keepsBoard) fill("notice", view.notice ?? "");
  if (view.overlay || view.panel === null) mover.overlay(view.overlay);
  if (why !== "open") part("announced").textContent = part(view.notice ? "notice" : "panel").querySelector(".words")?.textContent ?? "";
  if (why !== "refresh" && view.notice) {
    // After a stray tap the finger is still on the board, which must not move.
    if (why === "act") part("notice").scrollIntoView({ block: "nearest" });
    part("notice").focus({ preventScroll: true });
  } else if (pressed && !pressed.isConnected) {
    refocus(pressed.textContent);
  }
}

/**
 * Steps on one board replace each other in the history, so that Back leaves the board.
 * @param {View} view
 * @param {Why} why
 */
function record(view, why) {
  if (!view.address || view.address === location.pathname) return;
  const isStep = view.board && page?.board && [view.address, location.pathname].every((path) => path.startsWith("/show/"));
  if (why === "act" && !isStep) history.pushState(null, "", view.address);
  else history.replaceState(null, "", view.address);
}

function showCurrentMove() {
  const current = document.querySelector(".moves [aria-current]");
  const list = current?.closest(".moves");
  if (current instanceof HTMLElement && list) list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

/** @param {string | null} label That of the button that had the focus. */
function refocus(label) {
  const same = [...part("panel").querySelectorAll("button")].find((button) => button.textContent === label && !button.disabled);
  const fallback = part("stage").hidden ? "#panel button" : "#squares [tabindex='0']";
  (same ?? /** @type {HTMLElement | null} */ (document.querySelector(fallback)))?.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target.closest("[data-command], a[href^='/']") : null;
  if (target instanceof HTMLButtonElement) {
    const { command = "null", club } = target.dataset;
    give({ command: JSON.parse(command), club: club ? Number(club) : null });
  } else if (target instanceof HTMLAnchorElement && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    history.pushState(null, "", target.pathname);
    open();
  }
});

// Outside the board, the arrow keys step through the moves.
document.addEventListener("keydown", ({ key, target, altKey }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step || altKey || (target instanceof Element && target.closest("#board, input"))) return;
  const moves = [...document.querySelectorAll(".moves button")];
  const next = moves[moves.findIndex((move) => move.hasAttribute("aria-current")) + step];
  if (next instanceof HTMLElement) next.click();
});

part("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  const input = /** @type {HTMLInputElement} */ (part("typing").firstElementChild);
  if (!mover.play || mover.isBusy) return;
  give({ command: mover.play.command, club: mover.play.club, move: input.value });
  input.value = "";
});

// It takes a tap, so that a preview that runs scripts does not spend the link.
part("signing").querySelector("button")?.addEventListener("click", async () => {
  const secret = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  part("signing").hidden = true;
  const refusal = await post("/sign-in", { secret }).catch((/** @type {Error} */ error) => error);
  await load("/open", { address: location.pathname }, "open");
  if (refusal instanceof Error) tellTrouble(refusal.message);
});

addEventListener("popstate", open);
open();
