// Dragging, pinching, the wheel and the keys, as moves of a map. A drag is never a tap.

const TAP_PIXELS = 8;
const KEY_PIXELS = 60;

/**
 * @typedef {object} Movable All are in the window's pixels.
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, x?: number, y?: number) => void} zoom
 * @property {(x: number, y: number) => void} tap
 */

/**
 * @param {HTMLElement} surface
 * @param {Movable} map
 */
export function listenForGestures(surface, map) {
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  let travelled = 0;

  surface.addEventListener("pointerdown", (event) => {
    travelled = fingers.size === 0 ? 0 : Infinity;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY };
    const other = [...fingers.values()].find((finger) => finger !== from);
    fingers.set(event.pointerId, to);
    travelled += Math.hypot(to.x - from.x, to.y - from.y);
    if (!other) {
      map.pan(to.x - from.x, to.y - from.y);
      return;
    }
    const apart = (/** @type {typeof to} */ finger) =>
      Math.max(1, Math.hypot(finger.x - other.x, finger.y - other.y));
    map.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    map.zoom(apart(to) / apart(from), (to.x + other.x) / 2, (to.y + other.y) / 2);
  });
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"]))
    surface.addEventListener(ending, (event) => fingers.delete(event.pointerId));
  surface.addEventListener("click", (event) => {
    if (travelled < TAP_PIXELS && event.detail < 2) map.tap(event.clientX, event.clientY);
  });
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      map.zoom(Math.exp(-Math.sign(event.deltaY) / 6), event.clientX, event.clientY);
    },
    { passive: false },
  );
  surface.addEventListener("keydown", (event) => {
    const way = (/** @type {string} */ more, /** @type {string} */ less) =>
      Number(event.key === more) - Number(event.key === less);
    const [across, down, closer] = [
      way("ArrowLeft", "ArrowRight"),
      way("ArrowUp", "ArrowDown"),
      way("+", "-"),
    ];
    if (event.ctrlKey || event.metaKey || event.altKey || (across === 0 && down === 0 && closer === 0))
      return;
    event.preventDefault();
    map.pan(across * KEY_PIXELS, down * KEY_PIXELS);
    map.zoom(1.4 ** closer);
  });
}
