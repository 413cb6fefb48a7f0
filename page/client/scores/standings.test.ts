import assert from "node:assert/strict";
import { test } from "node:test";
import { groupsIn, nameAt } from "./groups";
import { sameAs, withOneNameEach } from "./people";
import { changedBy, counted, standingsIn, startOf, struckOut } from "./standings";
import type { Result } from "../storage/types";

const HOUR = 3600_000;

/** Each is its people, with a star after the winner. They are a day apart. */
const played = (...games: string[]) =>
  games.map(
    (game, place): Result => ({
      id: `g${place}`,
      at: place * 24 * HOUR,
      kind: "table",
      people: game.replace("*", "").split(" "),
      winner: /(\S+)\*/.exec(game)?.[1] ?? null,
      stopped: false,
      rules: "classic",
    }),
  );
const said = (notes: Record<string, string>) =>
  Object.fromEntries(Object.entries(notes).map(([about, says], at) => [about, { at, says }]));
const table = (results: Result[]) =>
  standingsIn(results).rows.map(({ name, wins, games }) => `${name} ${wins}/${games}`);
const peopleOf = (results: Result[]) => groupsIn(results, {}).map(({ people }) => people.join(" "));

test("a game that nobody won is a game for everyone", () => {
  assert.deepEqual(table(played("Gran* Tom", "Gran Tom Ada")), ["Gran 1/2", "Ada 0/1", "Tom 0/2"]);
});

test("the crown stays with its holder until they are passed", () => {
  const games = played("Tom* Gran", "Tom Gran*", "Tom Gran*");
  const crowns = [0, 1, 2, 3].map((count) => standingsIn(games.slice(0, count)).crown);
  assert.deepEqual(crowns, [undefined, "Tom", "Tom", "Gran"]);
  assert.deepEqual(changedBy("g2", games), {
    ...{ name: "Gran", other: "Tom", own: 2, theirs: 1, games: 3, takesCrown: true },
  });
  assert.equal(changedBy("g1", games)?.takesCrown, false);
});

test("the news is of the winner's closest rival, over the games that both were in", () => {
  const games = played("Gran* Ada", "Gran* Ada", "Gran Tom*", "Tom* Ada", "Gran* Tom Ada");
  const { other, own, theirs } = changedBy("g4", games) ?? {};
  assert.deepEqual([other, own, theirs], ["Tom", 1, 1]);
  assert.equal(changedBy("missing", games), null);
});

test("stopped and struck games do not count, until the strike is taken back", () => {
  const games = played("Gran* Tom", "Gran* Tom", "Gran Tom*");
  games[0].stopped = true;
  assert.deepEqual(counted(games, said({ [struckOut("g1")]: "yes" })), [games[2]]);
  assert.equal(counted(games, said({ [struckOut("g1")]: "" })).length, 2);
});

test("tonight runs past midnight", () => {
  assert.equal(startOf("tonight", new Date(2027, 0, 1, 1)), +new Date(2026, 11, 31, 5));
  assert.equal(startOf("tonight", new Date(2027, 0, 1, 9)), +new Date(2027, 0, 1, 5));
});

test("spellings are joined and parted, even if two phones joined them in opposite ways", () => {
  const games = played("gran* Tom", "Granny* Tom", "Gran* Tom");
  const after = (notes: Record<string, string>) =>
    table(withOneNameEach(games, said(notes)).results);
  assert.deepEqual(after({}), ["Gran 2/2", "Granny 1/1", "Tom 0/3"]);
  assert.deepEqual(after({ [sameAs("Gran")]: "granny" }), ["Granny 3/3", "Tom 0/3"]);
  assert.deepEqual(after({ [sameAs("Gran")]: "" }), after({}));
  const both = { [sameAs("Gran")]: "granny", [sameAs("Granny")]: "gran" };
  assert.deepEqual(after(both), ["Gran 3/3", "Tom 0/3"]);
});

test("a group takes in a visitor and an absence, and not other company", () => {
  const games = played("Me Gran Tom", "Me Gran Tom Cousin", "Me Tom", "Me Al Bo", "Me Cy");
  assert.deepEqual(peopleOf(games), ["Me Cy", "Me Al Bo", "Me Gran Tom Cousin"]);
});

test("company that changes one by one does not all become one group", () => {
  const games = played("Me Mum Dad", "Me Mum Dad", "Me Mum Sam", "Me Sam Joe", "Me Kim Lee");
  assert.deepEqual(peopleOf(games), ["Me Kim Lee", "Me Sam Joe", "Me Mum Dad Sam"]);
});

test("a party is one group, whoever sat at each table", () => {
  const games = played("Me A B", "Me C D", "Me E F").map((each, place) => ({
    ...each,
    kind: "party" as const,
    at: place * HOUR,
  }));
  assert.deepEqual(peopleOf(games), ["Me A B C D E F"]);
  assert.deepEqual(peopleOf([...games, ...played("", "Me A B C").slice(1)]).length, 2);
});

test("a group keeps its name when older games are brought in", () => {
  const games = played("Gran Tom", "Gran Tom");
  const notes = said({ [nameAt("g1")]: "Sundays" });
  for (const known of [games.slice(1), games])
    assert.equal(groupsIn(known, notes)[0].name, "Sundays");
});
