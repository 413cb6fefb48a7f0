// What is asked of a party, what the page knows of it, and the places that this browser remembers.
import { notify } from "../controls/notices.js";
import { json, useNews } from "../gathering/line.js";
import { useSaved } from "../lib/saved.js";
import { useStore } from "../lib/store.js";
import { leaveAsTyped } from "../lib/text.js";
import { useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { roomState } from "../room/state.js";
import { refusalWords } from "../words/refusals.js";

/** @typedef {{code: string, host?: string, key?: string, token?: string, at?: number}} Place `host` is the host's token, and `token` a guest's. */
/**
 * @typedef {PartyFrame & {code: string, heardAt: number, opensAt: number, until: number,
 *   act: (command: Hosting) => Promise<Hosted | undefined>}} Party
 *   Times are on the `performance.now()` clock. If `act` is refused, it says why and gives nothing.
 */
/** @typedef {Party & {programme: Programme, sheet: Sheet}} Evening */

export const usePlaces = () => useSaved("parties", /** @type {Place[]} */ ([]))[0];

/** @param {string} code @returns {Promise<PartyDoor>} */
export const knock = (code) => json(`gatherings/${code}`);

/** @param {string} code @param {string | undefined} token @param {Hosting} command @returns {Promise<Hosted | undefined>} */
export const command = (code, token, command) =>
  json(`page/parties/${code}`, { command }, token).catch(
    (refusal) => void notify(refusalWords(refusal)),
  );

/** @param {Party} party @param {GuestsFrame} frame @returns {Party} */
function withGuests(party, { headcount, changed = [], dropped = [], away = [] }) {
  const stale = new Set([...dropped, ...changed.map(({ person }) => person)]);
  const guests = [...party.guests.filter(({ person }) => !stale.has(person)), ...changed];
  guests.sort((a, b) => a.place - b.place || a.person - b.person);
  return { ...party, headcount, guests, away };
}

/** @param {string} code @param {string | null | undefined} token as for `useNews` @param {(tables: Glance[]) => void} [glanced] */
export function useParty(code, token, glanced) {
  const [heard, setHeard] = useState(/** @type {{party: Party, by: unknown} | null} */ (null));
  const line = useNews(code, token, (/** @type {PartyNews} */ frame) => {
    if (frame.type === "glances") return glanced?.(frame.tables);
    if (frame.type === "guests") {
      leaveAsTyped((frame.changed ?? []).map(({ name }) => name));
      return setHeard((was) => was && { ...was, party: withGuests(was.party, frame) });
    }
    const now = performance.now();
    const { opens_in = 0, seconds_left = 0 } = frame.programme ?? {};
    const times = { opensAt: now + 1000 * opens_in, until: now + 1000 * seconds_left };
    const act = (/** @type {Hosting} */ asked) => command(code, token ?? undefined, asked);
    leaveAsTyped(frame.guests.map(({ name }) => name));
    setHeard({ party: { ...frame, ...times, heardAt: now, code, act }, by: token });
  });
  useLayoutEffect(() => void (line.shutOut && setHeard(null)), [line.shutOut]);
  // The last stuck hand of the final has its moment before the podium.
  const { stuck } = useStore(roomState);
  const shown = useRef(heard);
  if (!stuck || heard?.party.programme?.stage !== "over") shown.current = heard;
  return { ...line, party: shown.current?.by === token ? shown.current?.party : undefined };
}
