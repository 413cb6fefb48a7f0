import "#testing/browser";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { roomOf, SHEET, viewOf } from "#testing/table";
import { abandon, awaited, noteGames, stopAwaiting, type GameSoFar } from "./awaited";

beforeEach(() => localStorage.clear());

const FIRST = { number: 1, finished_at: 100, players: 2, rounds: 3, winner: "Ben" };
const note = (fields: Partial<GameSoFar> = {}) =>
  noteGames(
    { room: roomOf(), sheet: SHEET, you: 0, phase: "playing", view: viewOf(), ...fields },
    "secret",
    false,
  );
const games = () => awaited().map(({ game, isOver = false }) => [game, isOver]);

test("a game is awaited from its deal, once", () => {
  assert.deepEqual([note(), note()], [true, false]);
  assert.deepEqual(games(), [[1, false]]);
  note({ room: roomOf({ games: [FIRST] }) });
  assert.deepEqual(games(), [
    [1, true],
    [2, false],
  ]);
});

test("a game that ended while the page was away is awaited, and not again once collected", () => {
  const over = { room: roomOf({ games: [FIRST] }), phase: "over" } as const;
  note(over);
  assert.deepEqual(games(), [[1, true]]);
  stopAwaiting(() => true);
  assert.deepEqual([note(over), games()], [false, []]);
});

test("an onlooker and a pupil await nothing", () => {
  note({ you: null });
  note({ room: roomOf({ in_class: true }) });
  assert.deepEqual(games(), []);
});

test("leaving drops a game, unless its player was out by then", () => {
  note();
  abandon("KQXT");
  assert.deepEqual(games(), []);
  note({ view: viewOf({ out: [0] }) });
  abandon("KQXT");
  assert.deepEqual(awaited()[0].out, {
    rules: "classic",
    names: ["Ada", "Ben"],
    seat: 0,
    people: 2,
  });
});
