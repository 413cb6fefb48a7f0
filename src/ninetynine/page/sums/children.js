// The children who share this device, and every game of Sums that each has played on it.
import { noteDeleted } from "../lib/deleted.js";
import { recall, remember, useSaved } from "../lib/saved.js";
import { overall } from "./words.js";

export const MOST_CHILDREN = 8;
/** Older games keep their counts, and not the sums themselves. */
const GAMES_IN_FULL = 30;

/**
 * @typedef {{code: string, at: number, level: number, marking: Marking}} SumsGame
 * @typedef {{id: string, name: string, look: Look, level: number, pinned: boolean, since: number,
 *   dressed?: number, games: SumsGame[]}} Child
 *   `level` is the one that an adult chose at the time `since`: later games move them on from it.
 *   `dressed` is when their face was changed.
 */

/** @returns {Child[]} */
export const children = () => recall("children", []);
export const useChildren = () => useSaved("children", /** @type {Child[]} */ ([]))[0];

/** @param {string | undefined} id */
export const childCalled = (id) => children().find((child) => child.id === id);

/** Not yet kept: the host may refuse the name. @param {string} name @param {Look} look @param {number} level @returns {Child} */
export const newChild = (name, look, level) =>
  ({ id: Date.now().toString(36), name, look, level, pinned: false, since: 0, games: [] }); // prettier-ignore

/** @param {Child} child */
export const addChild = (child) =>
  childCalled(child.id) || remember("children", [...children(), child]);

/** @param {string} id @param {Partial<Child>} changes */
export const changeChild = (id, changes) =>
  remember(
    "children",
    children().map((child) => (child.id === id ? { ...child, ...changes } : child)),
  );

/** @param {string} id */
export function removeChild(id) {
  remember(
    "children",
    children().filter((child) => child.id !== id),
  );
  noteDeleted([id]);
}

/** @param {SumsGame[]} games oldest first */
export const trimmed = (games) =>
  games.map((game, place) => {
    const isOld = place < games.length - GAMES_IN_FULL;
    return isOld ? { ...game, marking: { ...game.marking, slips: [] } } : game;
  });

/**
 * The host's marking takes the place of the last, so nothing is ever counted twice.
 * @param {import("../room/tickets.js").Place} table @param {Marking} marking
 */
export function noteGame({ child: id = "", code, level }, marking) {
  const child = childCalled(id);
  if (!child || !Object.keys(marking.skills).length) return;
  const known = child.games.slice(-GAMES_IN_FULL).find((game) => game.code === code);
  // A table out of an old backup is behind what has been kept of it.
  if (known && overall(known.marking).asked > overall(marking).asked) return;
  const game = { ...(known ?? { code, at: Date.now(), level: level ?? child.level }), marking };
  const games = known
    ? child.games.map((each) => (each === known ? game : each))
    : [...child.games, game];
  changeChild(id, { games: trimmed(games) });
}
