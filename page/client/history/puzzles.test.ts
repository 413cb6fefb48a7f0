import "#testing/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { addGames, allGames, type SavedGame } from "./games";
import { noteTry, puzzlesIn } from "./puzzles";

const HOUR_MS = 3_600_000;

const withPuzzle = (id: string, tries?: SavedGame["tries"]) =>
  ({
    id,
    at: 1,
    record: id,
    tries,
    review: { puzzles: [{ mistake: { number: 7 } }] },
  }) as SavedGame;

async function puzzlesOf(id: string) {
  return puzzlesIn((await allGames()).filter((game) => game.id === id));
}

test("a puzzle that is solved at first sight does not come back", async () => {
  await addGames([withPuzzle("easy")]);
  await noteTry((await puzzlesOf("easy")).now[0], true);
  assert.deepEqual(await puzzlesOf("easy"), { now: [], later: 0 });
});

test("one that is missed comes back after longer and longer, until solved three times", async ({
  mock,
}) => {
  let now = 1e12;
  mock.method(Date, "now", () => now);
  await addGames([withPuzzle("hard")]);
  await noteTry((await puzzlesOf("hard")).now[0], false);
  for (const hours of [20, 68, 164]) {
    now += (hours - 1) * HOUR_MS;
    assert.deepEqual(await puzzlesOf("hard"), { now: [], later: 1 });
    now += HOUR_MS;
    await noteTry((await puzzlesOf("hard")).now[0], true);
  }
  assert.deepEqual(await puzzlesOf("hard"), { now: [], later: 0 });
});

test("missed ones come first, even one that a wrong clock put off for a year", () => {
  const missed = withPuzzle("missed", { 7: { due: Date.now() + 9000 * HOUR_MS, right: 0 } });
  assert.deepEqual(
    puzzlesIn([withPuzzle("new"), missed]).now.map(({ game }) => game.id),
    ["missed", "new"],
  );
});
