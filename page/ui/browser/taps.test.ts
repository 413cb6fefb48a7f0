import "#testing/browser";
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { guardTaps, holdTap, wary } from "./taps";

let now = 0;
mock.method(performance, "now", () => now);
guardTaps();
beforeEach(() => void (now += 10_000));

/** A button 100 px square, which counts the clicks that reach it. */
function button(left = 0, work: () => unknown = () => {}) {
  const element = document.body.appendChild(document.createElement("button"));
  element.getBoundingClientRect = () =>
    ({ left, right: left + 100, top: 0, bottom: 100 }) as DOMRect;
  const counted = Object.assign(element, { clicks: 0 });
  element.addEventListener("click", () => {
    counted.clicks++;
    holdTap(work);
  });
  return counted;
}

function tap(target: Element, after: number, clientX = 50) {
  now += after;
  for (const type of ["pointerdown", "click"]) {
    const event = new MouseEvent(type, {
      bubbles: true,
      cancelable: true,
      detail: 1,
      clientX,
      clientY: 50,
    });
    target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now }));
  }
}

test("a double tap counts once, however long it goes on, and a later tap counts again", () => {
  const deal = button();
  for (const after of [0, 300, 300, 300]) tap(deal, after);
  assert.equal(deal.clicks, 1);
  tap(deal, 400);
  assert.equal(deal.clicks, 2);
});

test("its second half does not land on whatever has been drawn in that place", () => {
  const [first, drawnSince] = [button(), button()];
  tap(first, 0);
  tap(drawnSince, 150, 60);
  assert.equal(drawnSince.clicks, 0);
});

test("a quick tap on the next control is never dropped", () => {
  const [first, next] = [button(), button(100)];
  tap(first, 0, 90);
  tap(next, 50, 110);
  assert.equal(next.clicks, 1);
});

test("a key that is meant to repeat does", () => {
  const digit = button();
  digit.dataset.repeats = "";
  tap(digit, 0);
  tap(digit, 100);
  assert.equal(digit.clicks, 2);
});

test("a control is inert until its work has settled, and for a moment after", async () => {
  let finish = () => {};
  const work = new Promise<void>((resolve) => (finish = resolve));
  const save = button(0, () => work);
  tap(save, 0);
  tap(save, 5000);
  assert.deepEqual([save.clicks, save.getAttribute("aria-busy")], [1, "true"]);
  finish();
  await work;
  tap(save, 100);
  assert.deepEqual([save.clicks, save.getAttribute("aria-busy")], [1, "false"]);
  tap(save, 1000);
  assert.equal(save.clicks, 2);
});

test("a control that comes up unasked waits until it can have been seen", () => {
  const uncover = button();
  wary(uncover);
  tap(uncover, 500);
  assert.equal(uncover.clicks, 0);
  tap(uncover, 500);
  assert.equal(uncover.clicks, 1);
});

test("a held Enter presses nothing again", () => {
  const press = (repeat: boolean) =>
    button().dispatchEvent(
      new KeyboardEvent("keydown", { key: "Enter", repeat, bubbles: true, cancelable: true }),
    );
  assert.deepEqual([press(false), press(true)], [true, false]);
});
