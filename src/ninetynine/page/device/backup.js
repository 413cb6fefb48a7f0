// The part of a backup that only a host on this device has: its rooms.
import { recall, remember } from "../lib/saved.js";
import { rooms } from "./door.js";
import { runner } from "./runner.js";

/** @typedef {import("../room/tickets.js").Place} Place */

export const everyRoom = () => rooms.everything();

/**
 * Returns how many were added. A game is replaced only by a copy that has carried on from it.
 * @param {import("./rooms.js").WholeRoom[]} theirs @param {Place[]} tickets
 */
export async function restoreRooms(theirs, tickets) {
  const [held, places] = [await everyRoom(), recall("tickets", /** @type {Place[]} */ ([]))];
  /** @template {{code: string}} T @param {T[]} list @param {string} code */
  const find = (list, code) => list.find((each) => each.code === code);
  const news = theirs.filter(({ code, seq, steps }) => {
    const [own, ownPlace] = [find(held, code), find(places, code)];
    const isSame = ownPlace?.token === find(tickets, code)?.token;
    const taken = new Map(steps);
    const carriesOn = own && own.seq < seq && own.steps.every(([n, step]) => taken.get(n) === step);
    return !own || !ownPlace || (isSame && carriesOn);
  });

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
  return news.length;
}
