import "#testing/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Frame, StateFrame } from "#protocol";
import { withHeadStart } from "./head-start";
import type { Command, Listener } from "../transport";

const MOVE = { type: "move", seq: 7, move: "KS" } as const;
const greeting = (seq: number, phase = "playing") =>
  ({ type: "state", seq, phase, events: [], recent: [], you: 0 }) as unknown as StateFrame;

function open(isStarting: boolean, token = "own") {
  const [shown, sent] = [[] as number[], [] as Command[]];
  const page = { frame: (frame: Frame) => shown.push((frame as StateFrame).seq), down() {} };
  let host: Listener<Frame> = page;
  const { send } = withHeadStart({ code: "VBCDF", token, isStarting }, page, (listener) => {
    host = listener;
    return { send: (command) => sent.push(command) > 0, close() {} };
  });
  return { shown, sent, send, host };
}

test("the last view is drawn at once, and a tap on it waits for the host", () => {
  open(false).host.frame(greeting(7));
  const { shown, sent, send, host } = open(true);
  assert.deepEqual([send(MOVE), shown, sent], [true, [7], []]);
  host.frame(greeting(7));
  assert.deepEqual([shown, sent], [[7], [MOVE]]);
});

test("a tap on a view that was out of date is never played", () => {
  open(false).host.frame(greeting(7));
  const { shown, sent, send, host } = open(true);
  send(MOVE);
  host.frame(greeting(9));
  assert.deepEqual([shown, sent], [[7, 9], []]);
});

test("nothing is drawn for another ticket, or of a game that is over", () => {
  open(false).host.frame(greeting(7));
  assert.deepEqual(open(true, "other").shown, []);
  open(false).host.frame(greeting(8, "over"));
  assert.deepEqual(open(true).shown, []);
});
