// A board with what belongs to it: stepping through its moves, making one, and the last look.
// `pages/stage.rs` has the markup.

/** @import { Cause, Choice, Frame, Legal, Setup } from "./types" */
import { Board, FILES, RANKS, piecesOf } from "./board.js";
import { Mover } from "./mover.js";
import { submit } from "./pages.js";
import { Panel } from "./panels.js";
import { part, parts, words } from "./server.js";
import { sound } from "./sounds.js";

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
/** Safari allows only so many changes of the address in a row. */
const ADDRESS_MS = 150;

export class Study {
  #root;
  #board;
  /** @type {Setup} */
  #setup;
  #index = 0;
  /** @type {Frame | null} A picture that stands in until the board is touched. */
  #overlay = null;
  /** @type {Mover | null} Set where the reader can move. */
  #mover = null;
  /** @type {Legal | null} The move that has its last look. */
  #look = null;
  /** @type {Map<string, string>} For each frame, by its id, the one after it in the present line. */
  #onward = new Map();
  /** Touches wait here for those before them, so that none is lost while a request is out. */
  #queue = Promise.resolve();
  /** Set from a move's last hop until it has been played, refused or shown for its last look. */
  #isSending = false;
  #isChecking = false;
  #hasStepped = false;
  /** The way of the reader's last move, which they have seen being made. */
  #seenWay = "";
  #addressTimer = 0;
  /** @type {WeakMap<HTMLElement, Panel>} */
  #panels = new WeakMap();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#setup = JSON.parse(root.dataset.setup ?? "");
    const hands = {
      touch: (/** @type {string} */ square) => this.#touch(square),
      putBack: () => this.#inTurn(() => !this.#look && !this.#overlay && this.#mover?.putBack()),
    };
    this.#board = new Board(part(root, ".board"), { figures: this.#setup.pieces, hands });
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("submit", (event) => this.#submit(event));
    this.#index = this.#find(this.#ownsAddress ? location.hash.slice(1) : "") ?? this.#setup.at;
    this.#begin();
    this.#draw();
  }

  get #frame() {
    return this.#setup.frames[this.#index];
  }

  get #ownsAddress() {
    return this.#root.querySelector(".steps") !== null && !this.#root.closest(".exercise");
  }

  /**
   * Takes up a newer page, and keeps all that still fits it.
   * @param {Cause} cause
   */
  update(cause) {
    const old = this.#setup;
    const before = this.#frame;
    /** @type {Setup} */
    const setup = JSON.parse(this.#root.dataset.setup ?? "");
    const isTree = setup.moving === "anywhere";
    const follows = cause === "act" ? !this.#hasStepped && (setup.jumps || !isTree) : !isTree && this.#index === old.at;
    this.#setup = setup;
    this.#index = (follows ? null : this.#find(before.id)) ?? setup.at;
    const hasMoved = this.#frame.fen !== before.fen;
    if (cause === "update" && setup.frames[setup.at].fen !== old.frames[old.at].fen) this.#say("");
    if (cause === "act" || hasMoved || setup.moving !== old.moving) {
      this.#begin();
      this.#draw(hasMoved && setup.frames.length >= old.frames.length);
    } else {
      this.#showAround();
    }
    if (setup.isOver && !old.isOver) sound("end");
  }

  /** For a page that has just come. */
  #begin() {
    const { overlay, chosen, at } = this.#setup;
    this.#enter(this.#index);
    if (this.#index !== at) return;
    this.#overlay = overlay;
    if (chosen) this.#mover?.hint(chosen);
  }

  /**
   * @param {string} id A frame's, or else a number of half-moves along the main line.
   * @returns {number | null}
   */
  #find(id) {
    const { frames } = this.#setup;
    const index = frames.findIndex((frame) => frame.id === id);
    if (id && index >= 0) return index;
    // The main line comes first among the frames.
    return /^\d{1,5}$/.test(id) && frames[Number(id)] ? Number(id) : null;
  }

  /** @param {number} index */
  #enter(index) {
    const { frames, moving, at, variant, steps } = this.#setup;
    this.#index = index;
    this.#overlay = this.#look = null;
    if (!frames[index].flags?.includes("unsaved")) {
      while (frames.at(-1)?.flags?.includes("unsaved")) frames.pop();
    }
    for (let frame = frames[index]; frame.parent !== undefined; frame = frames[frame.parent]) {
      this.#onward.set(frames[frame.parent].id, frame.id);
    }
    if (this.#mover) this.#mover.isCurrent = false;
    const canMove = moving === "atPresent" ? index === at : moving !== "nowhere" && !frames[index].result;
    const table = {
      ask: this.#ask.bind(this),
      explain: this.#explain.bind(this),
      inTurn: this.#inTurn.bind(this),
      finish: (/** @type {string} */ move) => this.#finish(move, false),
    };
    this.#mover = canMove ? new Mover(this.#board, table, variant, frames[index], index === at ? steps : null) : null;
  }

  /** @param {boolean} [isNews] Whether to show its last move being made. */
  #draw(isNews = false) {
    const way = this.#frame.ways?.find(({ stroke }) => stroke === "played");
    const isOwn = way && JSON.stringify([way.from, way.hops]) === this.#seenWay;
    const animated = isNews && way && !isOwn ? way.hops.length : 0;
    if (isNews && way) {
      this.#seenWay = "";
      sound(this.#frame.taken ? "capture" : "move");
    }
    const picture = this.#look?.frame ?? this.#overlay;
    if (picture) this.#board.draw(picture, this.#mover && { movable: [], targets: [], chosen: null });
    else if (this.#mover) this.#mover.draw(animated);
    else this.#board.draw(this.#frame, null, animated);
    if (!this.#look && (picture || !this.#mover)) this.#ask("", []);
    this.#showAround();
  }

  /** Brings all around the board into line with the frame. */
  #showAround() {
    const root = this.#root;
    const frame = this.#frame;
    const flags = new Set(frame.flags);
    if (!flags.has("unsaved") && !flags.has("mistake")) flags.add("plain");
    if (!frame.result) flags.add("open").add(frame.fen.split(" ")[1] === "w" ? "white" : "black");
    if (this.#overlay) flags.add("overlay");
    for (const element of parts(root, "[data-when]")) element.hidden = !flags.has(element.dataset.when ?? "");
    for (const element of parts(root, "[data-at]")) element.hidden = element.dataset.at !== frame.id;
    for (const element of parts(root, "[data-result]")) element.textContent = frame.result ?? "";
    for (const input of parts(root, "[data-node]")) input.setAttribute("value", frame.id);
    for (const link of parts(root, "a[data-at-this-move]")) {
      /** @type {HTMLAnchorElement} */ (link).hash = this.#index === this.#setup.at ? "" : frame.id;
    }
    for (const link of parts(root, "a[data-from-this-position]")) {
      /** @type {HTMLAnchorElement} */ (link).search = `${new URLSearchParams({ game: this.#setup.variant, fen: frame.fen })}`;
    }
    root.classList.toggle("in-the-past", this.#index !== this.#setup.at && !["anywhere", "unsaved"].includes(this.#setup.moving));
    if (!flags.has("unsaved")) root.querySelector("[data-cursor]")?.setAttribute("d", `M${this.#index} -2V2`);
    this.#showTaken();
    this.#showInList();
    this.#showAsText();
    this.#showPanels();
    clearTimeout(this.#addressTimer);
    if (this.#ownsAddress && !flags.has("unsaved")) this.#addressTimer = setTimeout(() => this.#showInAddress(), ADDRESS_MS);
  }

  #showPanels() {
    for (const fold of this.#root.querySelectorAll("details")) {
      if (!fold.dataset.panel) continue;
      const panel = this.#panels.get(fold) ?? new Panel(fold, (content) => fold.id === "engine" && this.#showAdvice(content));
      this.#panels.set(fold, panel);
      panel.show(this.#frame.id);
    }
  }

  /** @param {HTMLElement} content What the engine has said of the frame, if anything. */
  #showAdvice(content) {
    const advice = parts(content, "[data-chances]").at(0)?.dataset;
    const bar = /** @type {HTMLProgressElement} */ (part(this.#root, ".evaluation"));
    bar.hidden = !advice;
    bar.value = Number(advice?.chances ?? 0);
    // An arrow must not take a piece out of the reader's hand.
    if (this.#mover?.square || this.#isSending) return;
    this.#overlay = JSON.parse(advice?.arrow ?? "null");
    this.#draw();
  }

  #showTaken() {
    for (const tray of parts(this.#root, "[data-taken-by]")) {
      const runs = this.#frame.lost?.match(tray.dataset.takenBy === "white" ? /([a-z])\1*/g : /([A-Z])\1*/g) ?? [];
      tray.replaceChildren();
      for (const run of runs) {
        const { image, name } = this.#setup.pieces[run[0]];
        tray.append(Object.assign(new Image(), { src: image, alt: name }), run.length > 1 ? `${run.length}` : "");
      }
    }
  }

  #showInList() {
    const list = this.#root.querySelector(".moves");
    if (!list) return;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const link = part(list, `a[href="#${this.#frame.id}"]`);
    if (!link) return;
    link.setAttribute("aria-current", "true");
    const isInView = link.offsetTop >= list.scrollTop && link.offsetTop + link.offsetHeight <= list.scrollTop + list.clientHeight;
    if (!isInView) list.scrollTop = link.offsetTop - (list.clientHeight - link.offsetHeight) / 2;
  }

  #showAsText() {
    const text = part(this.#root, "[data-text-board]");
    text.hidden = !this.#setup.hasText;
    if (text.hidden) return;
    const pieces = piecesOf(this.#frame);
    const [files, ranks] = [FILES, RANKS].map((line) => (this.#board.isWhiteNear ? line : line.toReversed()));
    const rows = ranks.map((rank) => `${rank}  ${files.map((file) => pieces[file + rank] ?? ".").join(" ")}`);
    text.textContent = [...rows, `   ${files.join(" ")}`].join("\n");
  }

  /** At a game's present position it has no fragment, so that a reload shows the newest move. */
  #showInAddress() {
    if (!this.#root.isConnected) return;
    const isUsual = this.#index === this.#setup.at && this.#setup.moving !== "anywhere";
    const fragment = isUsual ? "" : `#${this.#frame.id}`;
    if (fragment !== location.hash) history.replaceState(history.state, "", location.pathname + location.search + fragment);
  }

  /**
   * @param {string} question
   * @param {Choice[]} choices
   */
  #ask(question, choices) {
    const bar = part(this.#root, "[data-ask]");
    const hadFocus = bar.contains(document.activeElement);
    const buttons = choices.map(({ label, use, isMain }) =>
      Object.assign(document.createElement("button"), { textContent: label, onclick: use, className: isMain ? "button main" : "button" }),
    );
    const asked = Object.assign(document.createElement("p"), { textContent: question });
    bar.replaceChildren(...(question && buttons.length > 0 ? [asked] : []), ...buttons);
    if (question) this.#announce(question);
    if (hadFocus) (buttons[0] ?? part(document, "main")).focus({ preventScroll: true });
  }

  /** @param {string} said For a screen reader. */
  #announce(said) {
    part(this.#root, "[data-announce]").textContent = said;
  }

  /** @param {string} said */
  #say(said) {
    const notice = part(this.#root, "[data-notice]");
    notice.textContent = said;
    notice.dataset.tone = "explained";
  }

  /**
   * @param {string} why
   * @param {Frame | null} [picture]
   */
  #explain(why, picture) {
    this.#say(why);
    if (!picture) return;
    this.#mover?.reset();
    this.#overlay = picture;
    this.#draw();
  }

  /** @param {() => unknown} work */
  #inTurn(work) {
    this.#queue = this.#queue.then(async () => void (await work())).catch(reportError);
  }

  /** @param {string} square */
  #touch(square) {
    // In a game or a puzzle, nobody moves in a position that they have not seen.
    const onlyPicks = this.#isSending && this.#setup.moving === "atPresent";
    this.#inTurn(async () => {
      if (!this.#mover && this.#setup.moving === "atPresent") return this.#go(this.#setup.at);
      if (!this.#mover || (this.#look && square === this.#mover.square)) return;
      const isElsewhere = this.#overlay !== null && this.#overlay.fen !== this.#frame.fen;
      if (isElsewhere || this.#root.querySelector("[data-tone=explained]")) this.#say("");
      if (this.#look) this.#mover.reset();
      if (this.#look || this.#overlay) {
        this.#look = this.#overlay = null;
        this.#draw();
      }
      await this.#mover.touch(square, onlyPicks || isElsewhere);
    });
  }

  /**
   * @param {string} move
   * @param {boolean} isTyped
   */
  async #finish(move, isTyped) {
    const { lastLook, moving } = this.#setup;
    this.#seenWay = isTyped ? "" : (this.#mover?.way ?? "");
    if (isTyped && this.#look) this.#go(this.#index);
    const mover = this.#mover;
    this.#look = null;
    this.#ask("", []);
    if (!mover || (!lastLook && moving !== "unsaved")) return this.#send(move);
    this.#isSending = this.#isChecking = true;
    const legal = await mover.check(move);
    this.#isSending = this.#isChecking = false;
    if (!legal && isTyped) return this.#retype(move);
    if (!legal) return mover.isCurrent ? mover.undo() : undefined;
    if (!lastLook) return this.#addUnsaved(legal);
    if (!legal.isRisky && !(isTyped ? lastLook.typed : lastLook.tapped)) return this.#send(legal.text);
    if (isTyped) mover.reset();
    this.#look = legal;
    this.#say("");
    this.#draw();
    this.#ask(legal.isRisky ? legal.question : "", [
      { label: words().back, use: () => this.#answer(false) },
      { label: legal.playLabel, use: () => this.#answer(true), isMain: true },
    ]);
    this.#announce(legal.question);
  }

  /** @param {boolean} isPlayed */
  #answer(isPlayed) {
    const look = this.#look;
    if (!look) return;
    this.#look = null;
    this.#ask("", []);
    if (isPlayed) this.#inTurn(() => this.#send(look.text));
    else this.#mover?.undo();
  }

  /** @param {string} move */
  async #send(move) {
    const form = this.#root.querySelector("form[data-move]");
    if (!(form instanceof HTMLFormElement)) return;
    const before = this.#frame.fen;
    const mover = this.#mover;
    this.#hasStepped = false;
    this.#isSending = true;
    await submit(form, new URLSearchParams({ move, node: this.#frame.id }));
    this.#isSending = false;
    // No new page has come, so the move was not made.
    if (mover?.isCurrent) this.#go(this.#index);
    if (this.#frame.fen === before && !this.#seenWay && !this.#hasStepped) this.#retype(move);
  }

  /** @param {string} move One that was refused, so that it can be put right. */
  #retype(move) {
    const box = this.#root.querySelector("input[name=move]");
    if (box instanceof HTMLInputElement && box === document.activeElement && !box.value) {
      box.value = move;
      box.select();
    }
  }

  /** @param {Legal} legal */
  #addUnsaved({ frame }) {
    const { frames } = this.#setup;
    frames.push({ ...frame, id: `unsaved-${frames.length}`, parent: this.#index, lost: this.#frame.lost, flags: ["unsaved"] });
    this.#go(frames.length - 1);
  }

  /** @param {number} index */
  #go(index) {
    const isForward = this.#setup.frames[index].parent === this.#index;
    if (this.#root.querySelector("[data-tone=explained]")) this.#say("");
    this.#enter(index);
    this.#draw(isForward);
    this.#announce(this.#frame.move ?? "");
  }

  /**
   * @param {number} index
   * @returns {number | undefined} The next frame in the present line.
   */
  #after(index) {
    const { frames } = this.#setup;
    const wanted = this.#onward.get(frames[index].id);
    if (!wanted && frames[index + 1]?.parent === index) return index + 1;
    const children = frames.flatMap((frame, child) => (frame.parent === index ? [child] : []));
    return children.find((child) => frames[child].id === wanted) ?? children[0];
  }

  /** @param {string} step A button's `data-step`, or `#` and a frame's id. */
  step(step) {
    // A move that is being checked or added to a tree comes first. Otherwise stepping does not wait for the network.
    if (this.#isChecking || ["anywhere", "unsaved"].includes(this.#setup.moving)) this.#inTurn(() => this.#take(step));
    else void this.#take(step);
  }

  /** @param {string} step */
  async #take(step) {
    const { frames } = this.#setup;
    let index = this.#index;
    if (step === "flip") {
      this.#board.flip();
      return this.#draw();
    }
    this.#hasStepped = true;
    if (step === "first") index = 0;
    if (step === "previous") index = this.#frame.parent ?? index;
    if (step === "next") index = this.#after(index) ?? index;
    if (step === "last") for (let next = this.#after(index); next !== undefined; next = this.#after(next)) index = next;
    if (step === "leave") while (frames[index].flags?.includes("unsaved")) index = frames[index].parent ?? 0;
    if (step.startsWith("#")) index = this.#find(step.slice(1)) ?? index;
    if (step === "retry") this.#say("");
    if (step === "play-better" && this.#frame.better) {
      const better = this.#frame.better;
      this.#go(this.#frame.parent ?? 0);
      return this.#finish(better, true);
    }
    if (index !== this.#index || this.#overlay) this.#go(index);
    if (step === "leave") {
      this.#begin();
      this.#draw();
    }
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const target = event.target instanceof Element && event.target.closest("[data-step], a[href^='#'], [data-graph], [data-play]");
    if (!target) return;
    event.preventDefault();
    const move = target.getAttribute("data-play");
    const { id } = this.#frame;
    if (move) return this.#inTurn(() => this.#frame.id === id && this.#finish(move, true));
    const last = Number(target.getAttribute("data-graph"));
    const { left, width } = target.getBoundingClientRect();
    const tapped = `#${Math.round((last * (event.clientX - left)) / width)}`;
    this.step(target.getAttribute("data-step") ?? target.getAttribute("href") ?? tapped);
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    this.#hasStepped = false;
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !form.querySelector("[data-node]")) return;
    event.preventDefault();
    const box = form.querySelector("input[name=move]");
    if (!(box instanceof HTMLInputElement)) return this.#actOnNode(form);
    // In a game, a second move must not follow the first into a position that nobody has seen.
    if (this.#isSending && this.#setup.moving !== "anywhere") return;
    const move = box.value;
    box.value = "";
    this.#inTurn(() => {
      if (this.#setup.moving !== "anywhere" && this.#index !== this.#setup.at) this.#go(this.#setup.at);
      return this.#finish(move, true);
    });
  }

  /** @param {HTMLFormElement} form It is for the move on the board, which may still be on its way. */
  #actOnNode(form) {
    const left = this.#isSending ? this.#frame.id : null;
    this.#inTurn(() => {
      if (this.#frame.id !== left && !form.hidden) void submit(form, new URLSearchParams({ node: this.#frame.id }));
    });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, target } = event;
    if (!(target instanceof Element)) return;
    const isTyping = target instanceof HTMLInputElement && target.value !== "";
    const isOnAControl = target.closest("a, summary, button:not([data-square])") !== null;
    if (key === "Escape") {
      if (this.#look) this.#answer(false);
      else if (!this.#isSending && !this.#overlay) this.#mover?.undo();
    } else if (key === "Enter" && this.#look && !isTyping && !isOnAControl) {
      event.preventDefault();
      if (!event.repeat) this.#answer(true);
    } else if (key in KEYS && !isTyping && this.#root.querySelector(".steps")) {
      event.preventDefault();
      this.step(KEYS[key]);
    }
  }
}
