// Getting a place in a room, and remembering it on this device.
import { keepGiven, ownLook } from "../faces/looks.js";
import { ask, can, discard } from "../host/host.js";
import { toBase64Url } from "../lib/files.js";
import { abandon, awaited } from "../history/awaited.js";
import { noteDeleted } from "../lib/deleted.js";
import { route } from "../lib/route.js";
import { prefs } from "../lib/prefs.js";
import { recall, remember, useSaved } from "../lib/saved.js";

const FINISHED_KEPT = 30;
const DAY_MS = 24 * 3600 * 1000;
/** How long a server keeps an idle table. Others may keep one going, so its seat is never forgotten. */
const [DAYS_LISTED, DAYS_FOR_A_CHILD] = [7, 1];

/**
 * @typedef {{code: string, token?: string, key?: string, pinKey?: string, at: number,
 *   closed?: boolean, child?: string, company?: string[], round?: number, over?: boolean, level?: number,
 *   unwanted?: boolean}} Place
 *   A `closed` game is for this device alone, and one of Sums is a `child`'s, at a `level`.
 *   An `unwanted` one goes as soon as its games are in the history.
 *   `company` is the other people there, without bots.
 */

/** Games that are not being saved are listed apart, so that the saved ones are not taken for lost. */
const list = () => (can.save ? "tickets" : "unsaved-tickets");

/** Newest first. @returns {Place[]} */
const tickets = () => recall(list(), []);

/** @param {string} code */
export const ticketFor = (code) => tickets().find((ticket) => ticket.code === code);

/** Tables with other people come first, and finished games on this device last. @param {Place} ticket */
const rankOf = ({ closed, company, over }) =>
  closed || company?.length === 0 ? (over ? 2 : 1) : 0;

/** @param {Place[]} all */
const ranked = (all) => [...all].sort((a, b) => rankOf(a) - rankOf(b));

/** @param {string} code @param {Partial<Place>} changes */
function keep(code, changes) {
  const earlier = ticketFor(code);
  const others = tickets().filter((ticket) => ticket.code !== code);
  remember(list(), [{ ...earlier, code, ...changes, at: Date.now() }, ...others]);
}

/** Codes are used again, so it takes the token too. @param {{code: string, token?: string}} ticket */
export const tableId = ({ code, token = "" }) => `${code} ${token.slice(0, 4)}`;

/** Lets go of this device's own tables, once their games are over and in the history. Nothing else is dropped. */
export function tidyTables() {
  const isOwn = (/** @type {Place} */ { closed }) => closed || !can.invite;
  const old = tickets()
    .filter((ticket) => isOwn(ticket) && ticket.over)
    .slice(FINISHED_KEPT);
  const isDone = (/** @type {Place} */ { code, child, over, unwanted }) =>
    unwanted || (child && over) || old.some((ticket) => ticket.code === code);
  const needed = [route.value.code, ...awaited().map(({ code }) => code)];
  const done = tickets().filter((ticket) => isDone(ticket) && !needed.includes(ticket.code));
  for (const { code, token, closed, over } of done) {
    if (over && !can.invite) noteDeleted([tableId({ code, token })]);
    if (token && (closed || !can.invite)) discard(code, token);
    forgetRoom(code, token ?? null);
  }
}

/** Throws away a table that this device has to itself. @param {string} code */
export function throwAway(code) {
  abandon(code);
  keep(code, { unwanted: true });
  tidyTables();
}

/** Whether other devices are meant to join, and so need a code. @param {string} code */
export const isOpenToOthers = (code) => can.invite && !ticketFor(code)?.closed;

/** @param {string} code */
export const childAt = (code) => ticketFor(code)?.child;

/** @param {string} code */
export const tokenFor = (code) => ticketFor(code)?.token ?? null;

/** Leaves alone a newer seat in the same room. @param {string} code @param {string | null} token */
export function forgetRoom(code, token) {
  const isIt = (/** @type {Place} */ ticket) =>
    ticket.code === code && (ticket.token ?? null) === token;
  remember(
    list(),
    tickets().filter((ticket) => !isIt(ticket)),
  );
}

/** @param {InRoom} state */
export function noteRoom({ room, you, phase, view }) {
  const others = room.members.filter(({ id, bot }) => id !== you && !bot);
  const seen = {
    company: others.map(({ name }) => name),
    round: view?.round,
    over: phase === "over",
  };
  if (you !== null && tokenFor(room.code)) keep(room.code, seen);
}

/** The tables that this device has a place at. */
export function tables() {
  const lasts = (/** @type {Place} */ { at, child }) =>
    !can.invite || Date.now() - at < (child ? DAYS_FOR_A_CHILD : DAYS_LISTED) * DAY_MS;
  return ranked(tickets().filter((ticket) => ticket.token && !ticket.unwanted && lasts(ticket)));
}

export const useTables = () => (useSaved(list(), null), tables());

/** @param {Requests["new_room"]["asks"]} room @param {Pick<Place, "closed" | "child" | "level">} [kind] */
export async function createRoom(room, kind = { closed: false }) {
  const looks = room.looks ?? [ownLook()];
  const { code, token } = await ask("new_room", { ...room, looks });
  keep(code, { token, ...kind });
  if (!kind.child) keepGiven(looks);
  return code;
}

/** @param {string} code @param {{name: string, look: Look} | {pin: string}} who */
export async function takeSeat(code, who) {
  // The key is kept before asking, so a second tap, tab or try is given the same seat. Taking over
  // a seat has a key of its own, since this device may have a place here already.
  const slot = "pin" in who ? "pinKey" : "key";
  const key = ticketFor(code)?.[slot] ?? toBase64Url(crypto.getRandomValues(new Uint8Array(24)));
  keep(code, { [slot]: key });
  const { token } = await ask("new_seat", { code, ...who, key });
  keep(code, { key, token, pinKey: undefined });
  if (!("name" in who)) return;
  prefs.set({ name: who.name.trim() });
  keepGiven([who.look]);
}
