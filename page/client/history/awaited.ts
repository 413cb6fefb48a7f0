// The games that this browser has played in, and that are not in its history yet. Each is noted as
// it is dealt, so it gets there however it is left: by Home, a shut tab or another phone.

import type { RoomInfo } from "#protocol";
import type { InRoom } from "../session/state";
import { recall, remember } from "../storage/saved";
import type { AwaitedGame } from "../storage/types";

const ROOMS_NOTED = 200;

export const awaited = (): AwaitedGame[] => recall("awaited");

export function stopAwaiting(isDone: (game: AwaitedGame) => unknown) {
  const left = awaited().filter((game) => !isDone(game));
  remember("awaited", left.length ? left : null);
}

/** A game that is thrown away while they are still in it is no result. */
export const abandon = (code: string) =>
  stopAwaiting((game) => game.code === code && !game.isOver && !game.out);

/** The games that have ended since this room was last seen. */
function newlyOver({ code, games }: RoomInfo) {
  const noted = recall("copied");
  const [, last = 0, since = 0] = noted.find(([each]) => each === code) ?? [];
  const fresh = games.filter(({ number, finished_at }) => number > last || finished_at > since);
  const [newest, others] = [fresh[fresh.length - 1], noted.filter(([each]) => each !== code)];
  if (newest) {
    others.unshift([code, newest.number, newest.finished_at]);
    remember("copied", others.slice(0, ROOMS_NOTED));
  }
  return fresh.map(({ number }) => number);
}

export type GameSoFar = Pick<InRoom, "room" | "sheet" | "you" | "phase" | "view">;

/** Returns whether there is anything new to collect. */
export function noteGames(
  { room, sheet, you, phase, view }: GameSoFar,
  token: string,
  isChilds: boolean,
) {
  const { code, day, rival, members, games } = room;
  const me = members.find(({ id }) => id === you);
  if (!me || room.in_class) return false;
  const [all, last] = [awaited(), games[games.length - 1]?.number ?? 0];
  const before = JSON.stringify(all);
  function entryFor(game: number) {
    const alone = room.shared_deal ? "deal" : undefined;
    const kind = room.at_party ? "party" : isChilds ? "sums" : alone;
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
  if (JSON.stringify(all) === before) return false;
  remember("awaited", all);
  return true;
}
