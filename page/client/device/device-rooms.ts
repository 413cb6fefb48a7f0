// The part of a backup that only a host on this device has: its rooms.

import type { WholeRoom } from "./rooms";
import { runner } from "./runner";
import { rooms } from "./transport";
import { recall, remember } from "../storage/saved";
import type { TablePlace } from "../storage/types";

export { isSound } from "./transport";
export const everyRoom = () => rooms.everything();

function carriesOn(later: WholeRoom, earlier: WholeRoom) {
  const taken = new Map(later.steps);
  return later.seq >= earlier.seq && earlier.steps.every(([seq, step]) => taken.get(seq) === step);
}

/**
 * A game is replaced only by a copy that has carried on from it. Returns how many unfinished ones
 * were added, and how many have gone another way here.
 */
export async function restoreRooms(theirs: WholeRoom[], tickets: TablePlace[]) {
  const [held, places] = [await everyRoom(), recall("tickets")];
  const find = <T extends { code: string }>(list: T[], code: string) =>
    list.find((each) => each.code === code);
  function standing(room: WholeRoom) {
    const [own, ownPlace, ticket] = [
      find(held, room.code),
      find(places, room.code),
      find(tickets, room.code),
    ];
    if (!ticket) return "old";
    if (!own || !ownPlace) return "new";
    if (ownPlace.token !== ticket.token) return "differing";
    return carriesOn(own, room) ? "old" : carriesOn(room, own) ? "new" : "differing";
  }
  const news = theirs.filter((room) => standing(room) === "new");

  runner.stop(); // Its copies of these games are about to be out of date.
  try {
    await rooms.putAll(news);
  } finally {
    runner.start();
  }
  const added = tickets.filter(({ code }) => find(news, code));
  const all = [...added, ...places.filter(({ code }) => !find(added, code))];
  remember(
    "tickets",
    all.sort((a, b) => b.at - a.at),
  );
  const differing = theirs.filter((room) => standing(room) === "differing").length;
  return { added: added.filter(({ over }) => !over).length, differing };
}
