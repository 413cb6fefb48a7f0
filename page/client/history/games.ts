// The games that were finished in this browser, each with its record and what has been made of it.

import type { DBSchema, IDBPObjectStore } from "idb";
import type { Reviewed } from "#protocol";
import { IS_STATIC, OWN_NAME } from "#ui/browser/site";
import { useAnswer } from "#ui/hooks";
import { Store, useStore } from "#ui/store";
import { database } from "../storage/database";
import { deletions, noteDeleted } from "../storage/deleted";
import { remember } from "../storage/saved";

export const KINDS = ["bots", "table", "daily", "rival", "party", "sums", "deal"] as const;

interface Tries {
  /** When the puzzle comes back, if it does. */
  due: number | null;
  /** How often in a row it has been solved since a miss. */
  right: number;
}

export interface SavedGame {
  id: string;
  at: number;
  kind: (typeof KINDS)[number];
  rules: string;
  names: string[];
  seat: number;
  winner: number | null;
  stopped: boolean;
  record: string;
  /** Its table's code, and its number there. */
  place?: string;
  /** It was played on this device alone. */
  closed?: boolean;
  review?: Reviewed;
  /** By the number of the puzzle's move. */
  tries?: Record<number, Tries>;
  /** A game that went on without its player is first kept under this id, with no record. */
  out?: string;
}

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
}

const { transact } = database<Schema>(`${IS_STATIC ? OWN_NAME : "ninetynine"} history`, (created) =>
  created.createObjectStore("games", { keyPath: "id" }),
);
const changes = new Store({ count: 0 });

async function change<T>(
  work: (games: IDBPObjectStore<Schema, "games"[], "games", "readwrite">) => Promise<T>,
) {
  const result = await transact("readwrite", (all) => work(all.objectStore("games")));
  changes.set({ count: changes.value.count + 1 });
  return result;
}

/** The same for the same game, however it came here. */
export function idOf(record: string) {
  let [low, high] = [0, 1];
  for (let place = 0; place < record.length; place++) {
    low = (low * 65599 + record.charCodeAt(place)) % 68719476731;
    high = (high * 257 + low) % 68719476713;
  }
  return low.toString(36) + high.toString(36);
}

/** Newest first. */
export async function allGames(): Promise<SavedGame[]> {
  const all = await transact("readonly", (all) => all.objectStore("games").getAll());
  const ended = new Set(all.map(({ record, out }) => record && out));
  return all.filter(({ id }) => !ended.has(id)).sort((a, b) => b.at - a.at);
}

export const gameCalled = (id: string): Promise<SavedGame | undefined> =>
  transact("readonly", (all) => all.objectStore("games").get(id));

export function useGames() {
  const unkept = () => Promise.reject({ code: "store_failed", reason: "device" });
  return useAnswer(() => allGames().catch(unkept), useStore(changes).count);
}

/** Of two copies of one game, all that either knows. */
function merged(one: SavedGame, other: SavedGame): SavedGame {
  const [first, second] = [one, other].sort((a, b) => a.at - b.at || a.kind.localeCompare(b.kind));
  // A puzzle that is never due again has been solved, and otherwise the later try counts.
  const tries = [one, other].flatMap((game) => Object.entries(game.tries ?? {}));
  tries.sort(
    ([, a], [, b]) =>
      (a.due ?? Number.MAX_VALUE) - (b.due ?? Number.MAX_VALUE) || a.right - b.right,
  );
  // A deal can be played twice in just the same way, and it is the later table that is on show.
  const place = first.at === second.at ? [one.place, other.place].sort()[0] : second.place;
  return {
    ...second,
    ...first,
    ...(place && { place }),
    ...(tries.length && { tries: Object.fromEntries(tries) }),
  };
}

export const isBetweenPeople = ({ kind, record }: SavedGame) =>
  Boolean(record) && (kind === "table" || kind === "party");

/** A game that was given up is no result, unless they were out by then, or a buzzer ended it. */
export const contests = (games: SavedGame[]) =>
  games.filter(
    ({ kind, stopped, out }) => kind !== "sums" && (!stopped || out || kind === "party"),
  );

export const isWon = ({ winner, seat }: SavedGame) => winner === seat;

/** Of contests that come newest first. */
export function winningRuns(games: SavedGame[]) {
  const runs = games
    .map((game) => Number(isWon(game)))
    .join("")
    .split("0");
  return { now: runs[0].length, best: Math.max(...runs.map(({ length }) => length)) };
}

/** Returns how many were new, and how many are here from another player's seat. */
export async function addGames(theirs: SavedGame[]) {
  const deleted = new Set(deletions());
  const wanted = theirs.filter(({ id }) => !deleted.has(id));
  const counts = await change(async (games) => {
    const counts = { added: 0, differing: 0 };
    for (const game of wanted) {
      const own = await games.get(game.id);
      if (!own) counts.added++;
      if (own && own.seat !== game.seat) counts.differing++;
      else await games.put(own ? merged(own, game) : game);
    }
    return counts;
  });
  if (wanted.length) remember("has-played", true);
  if (wanted.some(isBetweenPeople)) remember("has-scores", true);
  return counts;
}

export const changeGame = (id: string, changed: (game: SavedGame) => Partial<SavedGame>) =>
  change(async (games) => {
    const game = await games.get(id);
    if (game) await games.put({ ...game, ...changed(game) });
  });

export async function deleteGame({ id, out = id }: SavedGame) {
  await change(async (games) => {
    await games.delete(id);
    await games.delete(out);
  });
  noteDeleted([id, out]);
}
