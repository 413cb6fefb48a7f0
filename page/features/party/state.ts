// What the page knows of a party.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Glance, GuestsFrame, Hosted, Hosting, PartyFrame, Programme, Sheet } from "#protocol";
import { leaveAsTyped } from "#ui/browser/translator";
import { notifyRefusal } from "#ui/controls";
import { useGathering } from "#client/gathering";
import type { RoomState } from "#client/session/state";
import { keepPlace, placeIn } from "#client/storage/places";
import type { Ticket } from "#client/transport";

/** Its times are on the `performance.now()` clock. */
export interface Party extends PartyFrame {
  ticket: Ticket;
  code: string;
  heardAt: number;
  opensAt: number;
  until: number;
  /** Gives nothing, and says why, if it was not done. */
  act: (command: Hosting) => Promise<Hosted | void>;
}

/** A party that has begun. */
export type Evening = Party & { programme: Programme; sheet: Sheet };

export const hasBegun = (party: Party): party is Evening => party.programme !== null;

function withGuests(
  party: Party,
  { headcount, changed = [], dropped = [], away = [] }: GuestsFrame,
): Party {
  const stale = new Set([...dropped, ...changed.map(({ person }) => person)]);
  const guests = [...party.guests.filter(({ person }) => !stale.has(person)), ...changed];
  guests.sort((a, b) => a.place - b.place || a.person - b.person);
  return { ...party, headcount, guests, away };
}

function partyFrom(frame: PartyFrame, ticket: Ticket): Party {
  const { code, token, transport } = ticket;
  const heardAt = performance.now();
  const { opens_in = 0, seconds_left = 0 } = frame.programme ?? {};
  const times = {
    heardAt,
    opensAt: heardAt + 1000 * opens_in,
    until: heardAt + 1000 * seconds_left,
  };
  const act = (command: Hosting) =>
    transport.ask("run_party", { code, token: token ?? "", command }).catch(notifyRefusal);
  return { ...frame, ...times, ticket, code, act };
}

export function useParty(ticket: Ticket | null, onGlances?: (tables: Glance[]) => void) {
  const [heard, setHeard] = useState<Party | null>(null);
  const [isHeld, hold] = useState(false);
  const connection = useGathering(ticket, (frame) => {
    if (frame.type === "glances") {
      onGlances?.(frame.tables);
    } else if (frame.type === "guests") {
      leaveAsTyped((frame.changed ?? []).map(({ name }) => name));
      setHeard((was) => was && withGuests(was, frame));
    } else if (frame.type === "party" && ticket) {
      leaveAsTyped(frame.guests.map(({ name }) => name));
      setHeard(partyFrom(frame, ticket));
      const runningAt = frame.programme?.stage === "over" ? undefined : Date.now();
      if (placeIn("parties", ticket.code)) keepPlace("parties", ticket.code, { runningAt });
    }
  });
  useLayoutEffect(() => {
    if (connection.shutOut) setHeard(null);
  }, [connection.shutOut]);
  const shown = useRef(heard);
  if (!isHeld || heard?.programme?.stage !== "over") shown.current = heard;
  const party = shown.current?.ticket.token === ticket?.token ? shown.current : null;
  return { ...connection, party, hold };
}

/** The last stuck hand of the final has its moment before the podium. */
export function useHoldForStuckHand({ stuck }: RoomState, hold: (isHeld: boolean) => void) {
  useLayoutEffect(() => {
    hold(Boolean(stuck));
    return () => hold(false);
  }, [Boolean(stuck)]);
}

export interface PartyProps {
  party: Party;
}
