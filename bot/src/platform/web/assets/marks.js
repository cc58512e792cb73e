// The arrows and signs over the board, in the shapes that the chat's pictures use.

/** @import { Frame, Way } from "./types" */
/** @typedef {[number, number]} Point In hundredths of a square. */

/** @type {Record<string, string>} */
const SIGNS = {
  ring: "M-45 0a45 45 0 1 0 90 0a45 45 0 1 0-90 0",
  cross: "M-12-12L12 12M12-12L-12 12",
  barred: "M-20 0a20 20 0 1 0 40 0a20 20 0 1 0-40 0M-10 0H10",
  danger: "M30-48L48-16H12ZM30-37V-29M30-22V-21",
};

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
export function add(parent, name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return parent.appendChild(element);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 * @returns {Point}
 */
function towards([x, y], [toX, toY], length) {
  const share = length / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/**
 * A jump bends to its own left, so that the way out and the way back never cover each other.
 * @param {Element} svg
 * @param {string} stroke
 * @param {Point} from
 * @param {Point} to
 * @param {boolean} isJump
 */
function arrow(svg, stroke, from, to, isJump) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const bend = isJump ? 62 / Math.hypot(dx, dy) : 0;
  /** @type {Point} */
  const middle = [from[0] + dx / 2 + dy * bend, from[1] + dy / 2 - dx * bend];
  const [tail, tip, neck] = [towards(from, middle, 16), towards(to, middle, 20), towards(to, middle, 42)];
  const [wingX, wingY] = [(tip[1] - neck[1]) * 0.62, (neck[0] - tip[0]) * 0.62];
  const shaft = `M${tail}Q${middle} ${neck}`;
  const group = add(svg, "g", { class: `way ${stroke}` });
  add(group, "path", { class: "border", d: shaft });
  add(group, "path", { class: "head", d: `M${tip}L${neck[0] + wingX} ${neck[1] + wingY}L${neck[0] - wingX} ${neck[1] - wingY}Z` });
  add(group, "path", { class: "shaft", d: shaft });
}

/**
 * @param {Element} svg
 * @param {Way} way
 * @param {(square: string) => Point} centre
 */
function drawWay(svg, { stroke, from, hops }, centre) {
  hops.forEach(([to, victim], index) => {
    arrow(svg, stroke, centre(hops[index - 1]?.[0] ?? from), centre(to), victim !== null && victim !== to);
  });
  if (hops.length < 2 || !["played", "planned"].includes(stroke)) return;
  hops.forEach(([to], index) => {
    const earlier = hops.slice(0, index).filter(([landing]) => landing === to).length;
    const [x, y] = centre(to);
    const group = add(svg, "g", { class: `landing ${stroke}`, transform: `translate(${x - 31} ${y - 31 + 34 * earlier})` });
    add(group, "circle", { r: 17 });
    add(group, "text", { y: 8 }).textContent = String(index + 1);
  });
}

/**
 * @param {Element} svg
 * @param {Frame} frame
 * @param {(square: string) => Point} centre
 */
export function drawMarks(svg, frame, centre) {
  svg.replaceChildren();
  [..."abcdefgh"].forEach((file, index) => {
    const [x, y] = centre(file + (index + 1));
    add(svg, "text", { class: "edge", x: x + 40, y: 794 }).textContent = file;
    add(svg, "text", { class: "edge", x: 10, y: y - 28 }).textContent = String(index + 1);
  });
  for (const way of frame.ways ?? []) drawWay(svg, way, centre);
  for (const [square, sign] of frame.signs ?? []) {
    const d = SIGNS[sign];
    if (!d) continue;
    const group = add(svg, "g", { class: `sign ${sign}`, transform: `translate(${centre(square)})` });
    add(group, "path", { class: "border", d });
    add(group, "path", { d });
  }
}
