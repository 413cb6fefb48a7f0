import assert from "node:assert/strict";
import { test } from "node:test";
import { dealt, folded, played } from "#testing/table";
import type { GameEvent } from "#protocol";
import { fateOfMove, highlight, unseenEvents } from "./catch-up";

const [a, b, c] = [played("2C", 2), played("3C", 5, 1), played("4C", 9)];

test("recent events are joined to the end of the log, if they reach back to it", () => {
  assert.deepEqual(unseenEvents([a, b], [b, c]), { events: [c], joined: true });
  assert.deepEqual(unseenEvents([a, b], [a, b]), { events: [], joined: true });
  assert.deepEqual(unseenEvents([a], [b, c]), { events: [b, c], joined: false });
});

test("a move that was in the air was played only if it is the next one", () => {
  const move = { move: "4C", card: "4C", total: 9 };
  const fate = (events: GameEvent[], joined = true, clockRuns = false) =>
    fateOfMove(move, true, { events, joined }, clockRuns);
  assert.equal(fate([c]), "link.was_played");
  assert.equal(fate([b]), "link.not_played");
  assert.equal(fate([b], false), "link.was_played");
  assert.equal(fate([b], false, true), "link.moved_on");
  assert.equal(fateOfMove(move, false, { events: [], joined: true }, false), "link.not_played");
});

test("of several moves, a stuck hand is the one to show, and otherwise the last", () => {
  assert.deepEqual(highlight([a, folded(), dealt, b]), [folded(), dealt]);
  assert.deepEqual(highlight([a, b]), [b]);
});
