// Keeps double taps and held keys from doing anything twice, on every screen.
//
// A double tap is judged by where and when the finger lands, whatever has been drawn there since.
// A control whose action is under way is inert. One marked `data-repeats` is spared both.

const CONTROLS = "button, a, summary, label, select, input:not([type=text], [type=number]), dialog";
/** Longer than the gap in a double tap, and shorter than it takes to read something new and hit it. */
const DOUBLE_MS = 400;
/** A slow answer redraws the screen, and a finger that is already falling cannot stop. */
const REACTION_MS = 250;
const WARY_MS = 600;
const [FINGER_PX, WOBBLE_PX] = [40, 12];

/** @typedef {{x: number, y: number, at: number}} Press */

/** @type {Press & {control: Element, box: DOMRect, until: number} | undefined} */
let lastTap;
/** The finger that is down, until its click. @type {Press | undefined} */
let press;
/** The click or the submit that is being handled. @type {Event | undefined} */
let acting;
/** @type {WeakMap<Element, number>} */
const busy = new WeakMap();
/** @type {WeakMap<Element, number>} */
const shownAt = new WeakMap();

/** @param {Event & {submitter?: Element | null}} event */
const controlOf = ({ submitter, target }) =>
  submitter ?? /** @type {Element} */ (target).closest(CONTROLS);

/** @param {Element} control */
const repeats = (control) => Boolean(control.closest("[data-repeats]"));

/** @param {Press} press @param {Element} control */
function isDouble({ x, y, at }, control) {
  if (!lastTap || at >= lastTap.until) return false;
  const [{ box }, isSame] = [lastTap, control === lastTap.control];
  if (isSame && repeats(control)) return false;
  const apart = Math.hypot(x - lastTap.x, y - lastTap.y);
  const isOnFirst = x > box.left && x < box.right && y > box.top && y < box.bottom;
  return isOnFirst ? isSame || apart < FINGER_PX : apart < WOBBLE_PX;
}

/** @param {Press} press @param {Element} control */
const isStray = (press, control) =>
  isDouble(press, control) || press.at - (shownAt.get(control) ?? -Infinity) < WARY_MS;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event */
function clicked(event) {
  const [control, finger] = [controlOf(event), /** @type {UIEvent} */ (event).detail && press];
  press = undefined; // A label passes its click on, and that is no second tap.
  if (!control) return;
  const isSecond = finger && isStray(finger, control);
  if (isSecond || busy.get(control)) swallow(event);
  else acting = event;
  if (!finger) return;
  const until = event.timeStamp + DOUBLE_MS;
  if (!isSecond) lastTap = { ...finger, control, box: control.getBoundingClientRect(), until };
  else if (lastTap && finger.at < lastTap.until) lastTap.until = until;
}

/** A list opens, and focus moves, as the button goes down. @param {Event} event */
function wentDown(event) {
  const control = controlOf(event);
  if (press && control && isStray(press, control)) swallow(event);
}

/** @param {KeyboardEvent} event */
function keyed(event) {
  const target = /** @type {Element} */ (event.target);
  const presses = event.key === " " && target.matches(CONTROLS);
  if (event.repeat && (presses || event.key === "Enter" || event.key === "Escape")) swallow(event);
}

/**
 * Whichever control is being tapped stays inert until this work has settled.
 * @param {() => unknown} work is not called if none is.
 */
export function holdTap(work) {
  const control = acting?.eventPhase ? controlOf(acting) : null;
  const waiting = control && !repeats(control) && work();
  if (!control || !(waiting instanceof Promise)) return;
  const tap = lastTap?.control === control ? lastTap : undefined;
  /** @param {number} change */
  const count = (change) => {
    busy.set(control, (busy.get(control) ?? 0) + change);
    control.setAttribute("aria-busy", String(Boolean(busy.get(control))));
  };
  function settled() {
    count(-1);
    if (tap) tap.until = Math.max(tap.until, performance.now() + REACTION_MS);
  }
  count(1);
  waiting.then(settled, settled);
}

/** A `ref` for a control that comes up unasked, where a finger may be on its way to something else. @param {Element | null} control */
export const wary = (control) => void (control && shownAt.set(control, performance.now()));

export function guardTaps() {
  /** @param {PointerEvent} event */
  const pressed = (event) => (press = { x: event.clientX, y: event.clientY, at: event.timeStamp });
  addEventListener("pointerdown", pressed, true);
  addEventListener("mousedown", wentDown, true);
  for (const type of ["click", "submit"]) addEventListener(type, clicked, true);
  addEventListener("keydown", keyed, true);
}
