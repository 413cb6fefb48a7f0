// The games that were finished in this browser, each with its record and what has been made of it.
import { Database, resultOf } from "../lib/database.js";
import { deletions, noteDeleted } from "../lib/deleted.js";
import { remember } from "../lib/saved.js";
import { IS_STATIC, OWN_NAME } from "../lib/site.js";
import { Store, useAnswer, useStore } from "../lib/store.js";

const KINDS = /** @type {const} */ (["bots", "table", "daily", "rival", "party", "sums"]);

/**
 * @typedef {{due: number | null, right: number}} Tries
 *   When a puzzle comes back, if it does, and how often in a row it has been solved since a miss.
 * @typedef {{id: string, at: number, kind: (typeof KINDS)[number], rules: string, names: string[],
 *   seat: number, winner: number | null, stopped: boolean, record: string, review?: Reviewed,
 *   tries?: Record<number, Tries>, out?: string}} Kept
 *   `tries` is by the number of the puzzle's move. A game that went on after they were knocked `out`
 *   is first kept under that id, with no record, and again once it has ended.
 */

const database = new Database(`${IS_STATIC ? OWN_NAME : "ninetynine"} history`, 1, {
  games: { keyPath: "id" },
});
const changes = new Store({ count: 0 });

/** @template T @param {(games: IDBObjectStore) => Promise<T>} work */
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
export async function allGames() {
  /** @type {Kept[]} */
  const all = await database.within("readonly", (games) => resultOf(games.getAll()));
  const ended = new Set(all.map(({ record, out }) => record && out));
  return all.filter(({ id }) => !ended.has(id)).sort((a, b) => b.at - a.at);
}

/** @param {string} id @returns {Promise<Kept | undefined>} */
export const gameCalled = (id) => database.within("readonly", (games) => resultOf(games.get(id)));

export function useGames() {
  const unkept = () => Promise.reject({ code: "store_failed", reason: "device" });
  return useAnswer(() => allGames().catch(unkept), useStore(changes).count);
}

/** Of two copies of one game, all that either knows. @param {Kept} one @param {Kept} other @returns {Kept} */
function together(one, other) {
  const [first, second] = [one, other].sort((a, b) => a.at - b.at || a.kind.localeCompare(b.kind));
  // A puzzle that is never due again has been solved, and otherwise the later try counts.
  const tries = [one, other].flatMap((game) => Object.entries(game.tries ?? {}));
  tries.sort(
    ([, a], [, b]) =>
      (a.due ?? Number.MAX_VALUE) - (b.due ?? Number.MAX_VALUE) || a.right - b.right,
  );
  return { ...second, ...first, ...(tries.length && { tries: Object.fromEntries(tries) }) };
}

/** Returns how many were new, and how many are here from another player's seat. @param {Kept[]} theirs */
export async function addGames(theirs) {
  const deleted = new Set(deletions());
  const wanted = theirs.filter(({ id }) => !deleted.has(id));
  const counts = await change(async (games) => {
    const counts = { added: 0, differing: 0 };
    for (const game of wanted) {
      /** @type {Kept | undefined} */
      const own = await resultOf(games.get(game.id));
      if (!own) (games.put(game), counts.added++);
      else if (own.seat === game.seat) games.put(together(own, game));
      else counts.differing++;
    }
    return counts;
  });
  if (wanted.length) remember("has-played", true);
  return counts;
}

/** @param {string} id @param {(game: Kept) => Partial<Kept>} changed */
export const changeGame = (id, changed) =>
  change(async (games) => {
    const game = await resultOf(games.get(id));
    if (game) games.put({ ...game, ...changed(game) });
  });

/** @param {Kept} game */
export async function deleteGame({ id, out = id }) {
  await change(async (games) => void (games.delete(id), games.delete(out)));
  noteDeleted([id, out]);
}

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
    game.id === (game.record ? idOf(game.record) : String(game.out)) &&
    Object.values(game.tries ?? {}).every((each) => Number.isFinite(each?.right)) &&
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
