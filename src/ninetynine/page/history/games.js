// The games that were finished in this browser, each with its record and what has been made of it.
import { Database, resultOf } from "../lib/database.js";
import { remember } from "../lib/saved.js";
import { IS_STATIC, OWN_NAME } from "../lib/site.js";
import { Store, useAnswer, useStore } from "../lib/store.js";

export const MOST_GAMES = 2000;
const KINDS = /** @type {const} */ (["bots", "table", "daily", "rival", "party", "sums"]);

/**
 * @typedef {{due: number | null, right: number}} Tries
 *   When a puzzle comes back, if it does, and how often in a row it has been solved since a miss.
 * @typedef {{id: string, at: number, kind: (typeof KINDS)[number], rules: string, names: string[],
 *   seat: number, winner: number | null, stopped: boolean, record: string, review?: Reviewed,
 *   tries?: Record<number, Tries>}} Kept
 *   `tries` is by the number of the puzzle's move.
 */

const database = new Database(`${IS_STATIC ? OWN_NAME : "ninetynine"} history`, 1, {
  games: { keyPath: "id" },
  times: {},
});
const changes = new Store({ count: 0 });

/** @template T @param {(games: IDBObjectStore, times: IDBObjectStore) => Promise<T>} work */
async function change(work) {
  const result = await database.within("readwrite", work);
  changes.set({ count: changes.value.count + 1 });
  return result;
}

/** The same for the same game, however it came here. @param {string} record */
export function idOf(record) {
  let [low, high] = [0, 1];
  for (let place = 0; place < record.length; place++) {
    low = (low * 65599 + record.charCodeAt(place)) % 68719476731;
    high = (high * 257 + low) % 68719476713;
  }
  return low.toString(36) + high.toString(36);
}

/** Newest first. @returns {Promise<Kept[]>} */
export const allGames = async () =>
  (await database.within("readonly", (games) => resultOf(games.getAll()))).sort(
    (a, b) => b.at - a.at,
  );

/** @param {string} id @returns {Promise<Kept | undefined>} */
export const gameCalled = (id) => database.within("readonly", (games) => resultOf(games.get(id)));

export function useGames() {
  const unkept = () => Promise.reject({ code: "store_failed", reason: "device" });
  return useAnswer(() => allGames().catch(unkept), useStore(changes).count);
}

/** Returns how many were new. One that is here already gains only what it lacks. @param {Kept[]} theirs */
export async function addGames(theirs) {
  const added = await change(async (games, times) => {
    let count = 0;
    for (const game of theirs) {
      /** @type {Kept | undefined} */
      const own = await resultOf(games.get(game.id));
      const isAlike = own?.seat === game.seat;
      if (!own) (games.put(game), times.put(game.id, [game.at, game.id]), count++);
      else if (isAlike) games.put({ ...game, ...own, tries: { ...game.tries, ...own.tries } });
    }
    const oldestFirst = /** @type {[number, string][]} */ (await resultOf(times.getAllKeys()));
    for (const key of oldestFirst.slice(0, -MOST_GAMES)) (times.delete(key), games.delete(key[1]));
    return count;
  });
  if (theirs.length) remember("has-played", true);
  return added;
}

/** @param {string} id @param {(game: Kept) => Partial<Kept>} changed */
export const changeGame = (id, changed) =>
  change(async (games) => {
    const game = await resultOf(games.get(id));
    if (game) games.put({ ...game, ...changed(game) });
  });

/** @param {Kept} game */
export const deleteGame = ({ id, at }) =>
  change(async (games, times) => void (games.delete(id), times.delete([at, id])));

/** Whether something out of a file has the shape of a game. @param {any} game @returns {game is Kept} */
export function isKept(game) {
  /** @param {any} puzzle */
  const isPuzzle = (puzzle) =>
    [puzzle?.right, puzzle?.view?.legal, puzzle?.view?.lives].every(Array.isArray) &&
    [puzzle.mistake?.better, puzzle.mistake?.played].every(
      (each) => typeof each?.move === "string",
    );
  const review = game?.review ?? { puzzles: [], mistakes: [], choices: 0, best: 0 };
  return (
    typeof game?.record === "string" &&
    game.id === idOf(game.record) &&
    KINDS.includes(game.kind) &&
    typeof game.rules === "string" &&
    Array.isArray(game.names) &&
    [game.names[game.seat], ...game.names].every((name) => typeof name === "string") &&
    (game.winner === null || game.winner in game.names) &&
    [new Date(game.at).getTime(), game.at, review.choices, review.best].every(Number.isFinite) &&
    [review.puzzles, review.mistakes].every(Array.isArray) &&
    review.puzzles.every(isPuzzle)
  );
}
