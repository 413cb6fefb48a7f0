// The children who share this device, and every game of Sums that each has played on it.

import type { Look, Marking } from "#protocol";
import { overall } from "#ui/words/sums";
import { noteDeleted } from "./storage/deleted";
import { recall, remember, useSaved } from "./storage/saved";
import type { Child, ChildsGame, TablePlace } from "./storage/types";

export const MOST_CHILDREN = 8;
/** Older games keep their counts, and not the sums themselves. */
const GAMES_IN_FULL = 30;

export const children = (): Child[] => recall("children");
export const useChildren = () => useSaved("children")[0];

export const childCalled = (id: string | undefined) => children().find((child) => child.id === id);

/** Not yet kept: the host may refuse the name. */
export const newChild = (name: string, look: Look, level: number): Child => ({
  id: Date.now().toString(36),
  name,
  look,
  level,
  pinned: false,
  since: 0,
  games: [],
});

export const addChild = (child: Child) =>
  childCalled(child.id) || remember("children", [...children(), child]);

export const changeChild = (id: string, changes: Partial<Child>) =>
  remember(
    "children",
    children().map((child) => (child.id === id ? { ...child, ...changes } : child)),
  );

export function removeChild(id: string) {
  remember(
    "children",
    children().filter((child) => child.id !== id),
  );
  noteDeleted([id]);
}

/** Of games that come oldest first. */
export const trimmed = (games: ChildsGame[]) =>
  games.map((game, place) => {
    const isOld = place < games.length - GAMES_IN_FULL;
    return isOld ? { ...game, marking: { ...game.marking, slips: [] } } : game;
  });

/** The host's marking takes the place of the last, so nothing is ever counted twice. */
export function noteGame({ child: id = "", code, level, aimed }: TablePlace, marking: Marking) {
  const child = childCalled(id);
  if (!child || !Object.keys(marking.skills).length) return;
  const known = child.games.slice(-GAMES_IN_FULL).find((game) => game.code === code);
  // A table out of an old backup is behind what has been kept of it.
  if (known && overall(known.marking).asked > overall(marking).asked) return;
  const game = {
    ...(known ?? { code, at: Date.now(), level: level ?? child.level, ...(aimed && { aimed }) }),
    marking,
  };
  const games = known
    ? child.games.map((each) => (each === known ? game : each))
    : [...child.games, game];
  changeChild(id, { games: trimmed(games) });
}
