// The games that this browser has played in, and that are not in its history yet. Each is noted as it
// is dealt, so it gets there however it is left: by Home, a shut tab or another phone.
import { route } from "../lib/route.js";
import { recall, remember } from "../lib/saved.js";

const ROOMS_NOTED = 200;
const ASKS_EVERY_MS = 20_000;
/** So that a hundred guests do not all ask at once. */
const PARTY_SPREAD_MS = 3000;

/**
 * @typedef {{code: string, game: number, token: string, name: string, at: number, day: string | null,
 *   rival: string | null, kind?: "party" | "sums", isOver?: boolean,
 *   out?: {rules: string, names: string[], seat: number, people: number}}} Awaited
 *   `out` is what the history can say of a game that goes on without them.
 */

/** @returns {Awaited[]} */
export const awaited = () => recall("awaited", []);

/** @param {(game: Awaited) => unknown} isDone */
export function stopAwaiting(isDone) {
  const left = awaited().filter((game) => !isDone(game));
  remember("awaited", left.length ? left : null);
}

/** A game that is thrown away while they are still in it is no result. @param {string} code */
export const abandon = (code) =>
  stopAwaiting((game) => game.code === code && !game.isOver && !game.out);

/** @param {boolean} [all] those that have long been waiting too */
export const collect = (all) =>
  import("./collecting.js").then(
    (module) => module.collectGames(all),
    () => {},
  );

/** The games that have ended since this room was last seen. @param {RoomInfo} room */
function newlyOver({ code, games }) {
  const noted = recall("copied", /** @type {[string, number, number][]} */ ([]));
  const [, last = 0, since = 0] = noted.find(([each]) => each === code) ?? [];
  const fresh = games.filter(({ number, finished_at }) => number > last || finished_at > since);
  const [newest, others] = [fresh[fresh.length - 1], noted.filter(([each]) => each !== code)];
  if (newest)
    remember(
      "copied",
      [[code, newest.number, newest.finished_at], ...others].slice(0, ROOMS_NOTED),
    );
  return fresh.map(({ number }) => number);
}

/**
 * @param {Pick<InRoom, "room" | "sheet" | "you" | "phase" | "view">} seen @param {string} token
 * @param {boolean} isChilds
 */
export function noteGames({ room, sheet, you, phase, view }, token, isChilds) {
  const { code, day, rival, members, games } = room;
  const me = members.find(({ id }) => id === you);
  if (!me || room.in_class) return;
  const [all, last] = [awaited(), games[games.length - 1]?.number ?? 0];
  const before = JSON.stringify(all);
  /** @param {number} game */
  function entryFor(game) {
    const kind = room.at_party ? "party" : isChilds ? "sums" : undefined;
    const known = all.find((each) => each.code === code && each.game === game);
    if (!known)
      all.push({ code, game, token, name: me?.name ?? "", at: Date.now(), day, rival, kind });
    return Object.assign(known ?? all[all.length - 1], { token });
  }
  // A party's table has other guests for each game.
  if (!room.at_party) newlyOver(room).forEach(entryFor);
  for (const each of all) if (each.code === code && each.game <= last) each.isOver = true;
  if (phase === "playing" && me.seat !== null) {
    const [entry, seated] = [entryFor(last + 1), members.filter(({ seat }) => seat !== null)];
    if (view?.out.includes(me.seat) && !room.at_party) {
      const names = seated.sort((a, b) => Number(a.seat) - Number(b.seat)).map(({ name }) => name);
      const people = seated.filter(({ bot }) => !bot).length;
      entry.out ??= { rules: sheet.name, names, seat: me.seat, people };
    }
  }
  if (JSON.stringify(all) === before) return;
  remember("awaited", all);
  setTimeout(collect, room.at_party ? PARTY_SPREAD_MS * Math.random() : 0);
}

/** From now on, for as long as the page is open. */
export function keepCollecting() {
  const again = () => void (awaited().length && !document.hidden && collect());
  route.watchers.add(() => setTimeout(again));
  setInterval(again, ASKS_EVERY_MS);
  addEventListener("online", again);
  if (awaited().length) collect(true);
}
