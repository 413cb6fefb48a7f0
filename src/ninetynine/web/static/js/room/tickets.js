// Getting a place in a room, and remembering it on this device.
import { ask } from "../lib/api.js";
import { toBase64Url } from "../lib/files.js";
import { prefs } from "../lib/prefs.js";
import { recall, remember } from "../lib/saved.js";

const KEPT_ROOMS = 30;

/** @typedef {{code: string, token?: string, key?: string, at: number}} Ticket */

/** Newest first. @returns {Ticket[]} */
const tickets = () => recall("tickets", []);

/** @param {string} code */
const ticketFor = (code) => tickets().find((ticket) => ticket.code === code);

/** @param {string} code @param {{token?: string, key?: string} | null} secrets */
function keep(code, secrets) {
  const others = tickets().filter((ticket) => ticket.code !== code);
  const own = secrets ? [{ code, ...secrets, at: Date.now() }] : [];
  remember("tickets", [...own, ...others].slice(0, KEPT_ROOMS));
}

/** @param {string} code */
export const tokenFor = (code) => ticketFor(code)?.token ?? null;

/** @param {string} code */
export const forgetRoom = (code) => keep(code, null);

/** The room that this device sat down in last, if that was today. */
export const recentRoom = () =>
  tickets().find(({ token, at }) => token && Date.now() - at < 24 * 3600 * 1000)?.code;

/** @param {{name: string, rules?: RulesSource, play?: boolean, bots?: string[], start?: boolean}} room @returns {Promise<string>} */
export async function createRoom(room) {
  const { code, token } = await ask("rooms", room);
  keep(code, { token });
  return code;
}

/** @param {string} code @param {{name: string} | {pin: string}} who */
export async function takeSeat(code, who) {
  // The key is kept before asking, so a second tap, tab or try is given the same seat.
  const key = ticketFor(code)?.key ?? toBase64Url(crypto.getRandomValues(new Uint8Array(24)));
  keep(code, { key });
  const { token } = await ask(`rooms/${code}/seats`, { ...who, key });
  keep(code, { key, token });
  if ("name" in who) prefs.set({ name: who.name.trim() });
}
