import "#testing/browser";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { FORMAT, KIND } from "./file";
import { deleteHereToo, restore } from "./restore";
import { allGames, deleteGame, idOf, type SavedGame } from "../history/games";
import { setHosts } from "../host";
import type { Saved } from "../storage/registry";
import { recall } from "../storage/saved";
import type { Child, ChildsGame } from "../storage/types";
import type { Transport } from "../transport";

const GAMES: SavedGame[] = JSON.parse(readFileSync("tests/fixtures/backup-2.json", "utf8")).history;

// A restore asks the host only whether rules are sound, and here they all are.
setHosts({ server: { ask: async () => ({}) } as unknown as Transport });

type Backup = Partial<Saved> & { history?: SavedGame[] };

/** What an empty browser holds after these restores, saying yes to each deletion. */
async function restored(...backups: Backup[]) {
  for (const game of await allGames()) await deleteGame(game);
  localStorage.clear();
  for (const { history = [], ...remembered } of backups) {
    const file = JSON.stringify({ kind: KIND, format: FORMAT, remembered, history, rooms: [] });
    const { deletedThere, notBrought } = await restore(new Blob([file]));
    assert.equal(notBrought.damaged, 0);
    await deleteHereToo(deletedThere.ids);
  }
  return {
    children: recall("children"),
    days: recall("days"),
    rivals: recall("rivals"),
    deleted: recall("deleted"),
    rules: recall("house-rules")
      .map(({ lives }) => lives)
      .sort(),
    history: (await allGames()).sort((a, b) => a.id.localeCompare(b.id)),
  };
}

const sums = (at: number, asked = 10): ChildsGame => ({
  code: "KQXT",
  at,
  level: 2,
  marking: { skills: { within_20: { asked, right: asked } }, slips: [] },
});

const MIA: Child = {
  id: "mia",
  name: "Mia",
  look: { face: "fox", colour: "blue" },
  level: 2,
  pinned: false,
  since: 0,
  games: [],
};

const few = fc.integer({ min: 1, max: 3 });
const some = <T>(entry: fc.Arbitrary<T>, selector: (entry: T) => unknown) =>
  fc.uniqueArray(entry, { maxLength: 3, selector });

const children = fc
  .record({
    id: fc.constantFrom("mia", "tom"),
    look: fc.constantFrom(MIA.look, { ...MIA.look, face: "owl" } as const),
    ...{ level: few, since: few, dressed: few },
    games: some(
      fc.tuple(few, few).map((game) => sums(...game)),
      ({ at }) => at,
    ),
  })
  .map((fields) => ({ ...MIA, ...fields }));
const firstTries = fc.record(
  {
    code: fc.constantFrom("A", "B"),
    at: few,
    offset: fc.constant(0),
    rounds: fc.array(fc.boolean(), { minLength: 1, maxLength: 2 }),
  },
  { requiredKeys: ["code", "at", "offset"] },
);
const tries = fc.dictionary(
  fc.constantFrom("1", "2"),
  fc.record({ due: fc.option(few), right: few }),
  { minKeys: 1 },
);
const games = fc
  .tuple(fc.constantFrom(...GAMES), few, tries)
  .map(([game, at, tries]) => ({ ...game, at, tries }));
const backups = fc.record({
  history: some(games, ({ id }) => id),
  children: some(children, ({ id }) => id),
  days: fc.dictionary(fc.constantFrom("2027-01-01", "2027-01-02"), firstTries),
  rivals: fc.dictionary(fc.constantFrom("pip", "dot"), few),
  "house-rules": fc.array(fc.record({ name: fc.constantFrom("Ours", "Ours 2"), lives: few }), {
    maxLength: 2,
  }),
  deleted: fc.subarray(["tom", GAMES[0].id], { maxLength: 1 }),
});

test("neither order nor repetition matters", async () => {
  const inTwoOrders = fc.array(backups, { minLength: 2, maxLength: 3 }).chain((all) => {
    const repeated = [...all, ...all.slice(0, 2)];
    return fc.tuple(
      fc.constant(all),
      fc.shuffledSubarray(repeated, { minLength: repeated.length }),
    );
  });
  const holds = fc.asyncProperty(inTwoOrders, async ([once, shuffled]) =>
    assert.deepEqual(await restored(...shuffled), await restored(...once)),
  );
  await fc.assert(holds, { seed: 99, numRuns: 100 });
});

test("a finished day, a later level and every game survive", async () => {
  const begun = { code: "A", at: 1, offset: 0 };
  const finished = { code: "B", at: 2, offset: 0, rounds: [true] };
  const gamesFrom = (first: number) => Array.from({ length: 400 }, (_, n) => sums(first + n));
  const older = { days: { "2027-01-01": begun }, children: [{ ...MIA, games: gamesFrom(0) }] };
  const newer = {
    days: { "2027-01-01": finished },
    children: [{ ...MIA, games: gamesFrom(400), level: 5, since: 900 }],
  };
  for (const order of [
    [older, newer],
    [newer, older],
  ]) {
    const { children, days } = await restored(...order);
    assert.deepEqual(days, { "2027-01-01": finished });
    assert.deepEqual(
      children.map(({ level, games }) => [level, games.length]),
      [[5, 800]],
    );
  }
});

test("a setting is taken only where none has been chosen here", async () => {
  await restored({ prefs: { name: "Ada" } }, { prefs: { name: "Ben", theme: "dark" } });
  assert.deepEqual([recall("prefs").name, recall("prefs").theme], ["Ada", "dark"]);
});

test("the history has no limit", async () => {
  const history = Array.from({ length: 2001 }, (_, at) => ({
    ...GAMES[0],
    id: idOf(String(at)),
    record: String(at),
    at,
    review: undefined,
  }));
  assert.equal((await restored({ history })).history.length, 2001);
});
