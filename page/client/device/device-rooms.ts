// The part of a backup that only a host on this device has: its rooms, classes and parties.

import { invitationOf, isSecret } from "#ui/browser/codes";
import type { WholeRoom } from "./rooms";
import { runner } from "./runner";
import { rooms } from "./transport";
import type { Saved } from "../storage/registry";
import { recall, remember } from "../storage/saved";

export { isSound } from "./transport";
export const everyRoom = () => rooms.everything();

type Places = Pick<Saved, "tickets" | "teaching" | "parties" | "hosted">;

const find = <T extends { code: string }>(list: T[], code: string) =>
  list.find((each) => each.code === code);

function carriesOn(later: WholeRoom, earlier: WholeRoom) {
  const taken = new Map(later.steps);
  return later.seq >= earlier.seq && earlier.steps.every(([seq, step]) => taken.get(seq) === step);
}

function standing(room: WholeRoom, own: WholeRoom | undefined, { tickets, hosted }: Places) {
  const [ticket, ownTicket] = [find(tickets, room.code), find(recall("tickets"), room.code)];
  if (isSecret(room.code)) {
    if (!find(hosted, room.code)) return "old";
  } else if (!ticket) return "old";
  else if (!ownTicket) return "new";
  else if (ownTicket.token !== ticket.token) return "differing";
  if (!own) return "new";
  return carriesOn(own, room) ? "old" : carriesOn(room, own) ? "new" : "differing";
}

/** Their places go with the rooms that were taken. Returns those places. */
function adopt<L extends keyof Places>(list: L, theirs: Places[L], taken: WholeRoom[]) {
  const isTaken = ({ code }: { code: string }) => find(taken, code);
  const added: { code: string; at?: number }[] = theirs.filter(isTaken);
  const all = [...added, ...recall(list).filter(({ code }) => !find(added, code))] as typeof added;
  if (added.length) remember(list, all.sort((a, b) => (b.at ?? 0) - (a.at ?? 0)) as Saved[L]);
  return added as Places[L];
}

/**
 * Each is replaced only by a copy that has carried on from it. Returns how many unfinished games
 * and classes were added, and how many have gone another way here.
 */
export async function restoreRooms(theirs: WholeRoom[], places: Places) {
  const held = await everyRoom();
  const standings = theirs.map((room) => standing(room, find(held, room.code), places));
  const news = theirs.filter((_, place) => standings[place] === "new");
  if (news.length) {
    await runner.takeLock();
    runner.stop(); // Its copies of these are about to be out of date.
    try {
      await rooms.putAll(theirs.filter(({ code }) => find(news, invitationOf(code))));
    } finally {
      runner.start();
    }
  }
  const marked = places.tickets.map((ticket) => ({ ...ticket, onDevice: true }));
  adopt("hosted", places.hosted, news);
  adopt("parties", places.parties, news);
  return {
    added: adopt("tickets", marked, news).filter(({ over }) => !over).length,
    classes: adopt("teaching", places.teaching, news).length,
    differing: standings.filter((each) => each === "differing").length,
  };
}
