// Bringing each page to life, and passing on what is tapped.

/** @import { Cause, Setup } from "./types" */
import { Board } from "./board.js";
import { Editor } from "./editor.js";
import { refresh, start, submit, visit } from "./pages.js";
import { localKey, part, parts, reasonIn, request, tellTrouble } from "./server.js";
import { areSoundsOn, switchSounds } from "./sounds.js";
import { Study } from "./study.js";

/** @type {Intl.DateTimeFormatOptions} */
const TIMES = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
/** A second tap within this time and distance belongs to the first. */
const DOUBLE_TAP = { ms: 450, pixels: 32 };
const SHOWCASE_MS = 2200;
const MINUTE_MS = 60_000;

/** @type {WeakMap<Element, Study | Editor | Board>} */
const widgets = new WeakMap();
const knownButtons = new WeakSet();
/** Tells other tabs that this browser has signed in. */
const tabs = new BroadcastChannel("signed-in");
/** Rises whenever a tap has brought a new page. */
let pagesDrawn = 0;
let lastTap = { time: -Infinity, x: 0, y: 0, control: /** @type {Element | null} */ (null), pagesDrawn };

/** @param {Cause} cause */
function enliven(cause) {
  if (cause !== "update") pagesDrawn++;
  for (const button of parts(document, "form button")) {
    // A tap that was already on its way is not for a button that an update has just brought.
    if (cause === "update" && !knownButtons.has(button)) {
      button.toggleAttribute("disabled", true);
      setTimeout(() => button.removeAttribute("disabled"), DOUBLE_TAP.ms);
    }
    knownButtons.add(button);
  }
  for (const root of parts(document, "[data-setup], [data-editor], [data-showcase]")) {
    const widget = widgets.get(root);
    if (widget instanceof Study) widget.update(cause);
    else if (widget) continue;
    else if (root.dataset.setup) widgets.set(root, new Study(root));
    else widgets.set(root, root.dataset.editor ? new Editor(root) : showcase(root));
  }
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((own) => own.startsWith(lang)) ?? lang;
  for (const time of document.querySelectorAll("time")) time.textContent = new Date(time.dateTime).toLocaleString(locale, TIMES);
  for (const box of parts(document, "[data-sounds]")) /** @type {HTMLInputElement} */ (box).checked = areSoundsOn();
}

/**
 * A board that plays one move over and over.
 * @param {HTMLElement} root
 * @returns {Board}
 */
function showcase(root) {
  /** @type {Setup} */
  const { frames, pieces } = JSON.parse(root.dataset.showcase ?? "");
  const board = new Board(part(root, ".board"), { figures: pieces });
  const isStill = matchMedia("(prefers-reduced-motion)").matches;
  /** @param {number} index */
  const show = (index) => {
    board.draw(frames[index], null, frames[index].ways?.[0].hops.length);
    if (!isStill) setTimeout(() => root.isConnected && show(1 - index), SHOWCASE_MS * (index + 0.5));
  };
  show(isStill ? 1 : 0);
  return board;
}

/** @param {string} address */
async function download(address) {
  const answer = await request(address);
  if (!answer) return;
  if (!answer.ok) return tellTrouble(await reasonIn(answer));
  const name = /filename="(.*)"/.exec(answer.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
  const href = URL.createObjectURL(answer.body);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS);
}

/** It takes a tap, so that a preview that runs scripts does not spend the link. */
function offerSignIn() {
  const secret = /^#([0-9a-f]{64})$/.exec(location.hash)?.[1];
  if (!secret) return;
  history.replaceState(null, "", location.pathname);
  const dialog = /** @type {HTMLDialogElement} */ (part(document, "#signing"));
  dialog.showModal();
  part(dialog, "button").onclick = async () => {
    dialog.close();
    const answer = await request("/sign-in", { body: new URLSearchParams({ secret }) });
    await visit(location.href, true);
    if (answer?.ok) tabs.postMessage(null);
    else if (answer) tellTrouble(await reasonIn(answer));
  };
}

/** Acts on an address's fragment, and loads again a page that a second request can improve. */
function arrive() {
  const hasKey = localKey() !== null;
  offerSignIn();
  if (document.querySelector("[data-status='503']") || (hasKey && "stranger" in document.body.dataset)) void refresh();
}

// The second half of a double tap never lands on what the first half has put under the finger.
addEventListener(
  "click",
  (event) => {
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const control = event.target.closest("a, button, label, summary");
    const isDouble = time - lastTap.time < DOUBLE_TAP.ms && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
    const isAnother = control !== lastTap.control || pagesDrawn !== lastTap.pagesDrawn;
    if (isDouble && isAnother && control && !control.matches(".steps [data-step], [data-square], .moves a")) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = { time, x, y, control, pagesDrawn };
    }
  },
  true,
);

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  for (const menu of parts(document, "details.more[open]")) {
    if (!part(menu, "summary").contains(target)) menu.removeAttribute("open");
  }
  if (target.closest("#trouble")) tellTrouble("");
  const dialog = document.getElementById(target.closest("[data-opens]")?.getAttribute("data-opens") ?? "");
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
  const link = target.closest("a[href]:not([href^='#'], [href^='blob:'])");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void (link.hasAttribute("download") ? download(link.href) : visit(link.href));
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method === "dialog" || event.defaultPrevented) return;
  event.preventDefault();
  const fields = new URLSearchParams([...new FormData(form, event.submitter)].map(([name, value]) => [name, `${value}`]));
  form.closest("dialog")?.close();
  // The next edit of a game's notes starts from this one.
  form.querySelector("[name=shown]")?.setAttribute("value", fields.get("text") ?? "");
  void (form.method === "get" ? visit(`${form.action}?${fields}`) : submit(form, fields));
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (target instanceof HTMLInputElement && "sounds" in target.dataset) switchSounds(target.checked);
  if (target.form?.matches("[data-sends-itself]")) target.form.requestSubmit();
});

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
  if (target.closest("dialog, select, textarea")) return;
  if (event.key === "Escape") document.querySelector("details.more[open]")?.removeAttribute("open");
  const widget = widgets.get(target.closest("[data-setup]") ?? part(document, "[data-setup]"));
  if (widget instanceof Study) widget.press(event);
});

addEventListener("hashchange", () => {
  arrive();
  const widget = widgets.get(part(document, "[data-setup]"));
  if (widget instanceof Study && location.hash) widget.step(location.hash);
});

document.addEventListener("drawn", (event) => enliven(/** @type {CustomEvent<Cause>} */ (event).detail));
tabs.onmessage = () => void refresh();
setInterval(() => !document.hidden && document.querySelector("[data-short-of-time]") && refresh(), MINUTE_MS);

start();
arrive();
enliven("visit");
