// The part of a backup that only a host on this device has: its rooms.
import { recall, remember } from "../lib/saved.js";
import { rooms } from "./door.js";
import { runner } from "./runner.js";

/** @typedef {import("../room/tickets.js").Place} Place */
/** @typedef {import("./rooms.js").WholeRoom} WholeRoom */

export { isSound } from "./door.js";
export const everyRoom = () => rooms.everything();

/** @param {WholeRoom} later @param {WholeRoom} earlier */
function carriesOn(later, earlier) {
  const taken = new Map(later.steps);
  return later.seq >= earlier.seq && earlier.steps.every(([seq, step]) => taken.get(seq) === step);
}

/**
 * A game is replaced only by a copy that has carried on from it. Returns how many unfinished ones were
 * added, and how many have gone another way here.
 * @param {WholeRoom[]} theirs @param {Place[]} tickets
 */
export async function restoreRooms(theirs, tickets) {
  const [held, places] = [await everyRoom(), recall("tickets", /** @type {Place[]} */ ([]))];
  /** @template {{code: string}} T @param {T[]} list @param {string} code */
  const find = (list, code) => list.find((each) => each.code === code);
  /** @param {WholeRoom} room */
  function standing(room) {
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
