// Keeps double taps and held keys from doing anything twice, on every screen.
//
// A double tap is judged by where and when the finger lands, whatever has been drawn there since.
// A control whose action is under way is inert. One marked `data-repeats` is spared both.

const CONTROLS = "button, a, summary, label, select, input:not([type=text], [type=number]), dialog";
/**
 * Longer than the gap in a double tap, and shorter than it takes to read something new and hit it.
 */
const DOUBLE_MS = 400;
/** A slow answer redraws the screen, and a finger that is already falling cannot stop. */
const REACTION_MS = 250;
const WARY_MS = 600;
const [FINGER_PX, WOBBLE_PX] = [40, 12];

interface Press {
  x: number;
  y: number;
  at: number;
}

let lastTap: (Press & { control: Element; box: DOMRect; until: number }) | undefined;
/** The finger that is down, until its click. */
let press: Press | undefined;
/** The click or the submit that is being handled. */
let acting: Event | undefined;
const busy: WeakMap<Element, number> = new WeakMap();
const shownAt: WeakMap<Element, number> = new WeakMap();

const controlOf = ({ submitter, target }: Event & { submitter?: Element | null }) =>
  submitter ?? (target as Element).closest(CONTROLS);

const repeats = (control: Element) => Boolean(control.closest("[data-repeats]"));

function isDouble({ x, y, at }: Press, control: Element) {
  if (!lastTap || at >= lastTap.until) return false;
  const [{ box }, isSame] = [lastTap, control === lastTap.control];
  if (isSame && repeats(control)) return false;
  const apart = Math.hypot(x - lastTap.x, y - lastTap.y);
  const isOnFirst = x > box.left && x < box.right && y > box.top && y < box.bottom;
  return isOnFirst ? isSame || apart < FINGER_PX : apart < WOBBLE_PX;
}

const isStray = (press: Press, control: Element) =>
  isDouble(press, control) || press.at - (shownAt.get(control) ?? -Infinity) < WARY_MS;

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function clicked(event: Event) {
  const [control, finger] = [controlOf(event), (event as UIEvent).detail && press];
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

/** A list opens, and focus moves, as the button goes down. */
function wentDown(event: Event) {
  const control = controlOf(event);
  if (press && control && isStray(press, control)) swallow(event);
}

function keyed(event: KeyboardEvent) {
  const target = event.target as Element;
  const presses = event.key === " " && target.matches(CONTROLS);
  if (event.repeat && (presses || event.key === "Enter" || event.key === "Escape")) swallow(event);
}

/**
 * Whichever control is being tapped stays inert until `work` has settled. With none, it is not
 * called.
 */
export function holdTap(work: () => unknown) {
  const control = acting?.eventPhase ? controlOf(acting) : null;
  const waiting = control && !repeats(control) && work();
  if (!control || !(waiting instanceof Promise)) return;
  const tap = lastTap?.control === control ? lastTap : undefined;
  const count = (change: number) => {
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

/**
 * A `ref` for a control that comes up unasked, where a finger may be on its way to something else.
 */
export const wary = (control: Element | null) => {
  if (control) shownAt.set(control, performance.now());
};

export function guardTaps() {
  const pressed = (event: PointerEvent) =>
    (press = { x: event.clientX, y: event.clientY, at: event.timeStamp });
  addEventListener("pointerdown", pressed, true);
  addEventListener("mousedown", wentDown, true);
  for (const type of ["click", "submit"]) addEventListener(type, clicked, true);
  addEventListener("keydown", keyed, true);
}
