// Frames for tests, with only the fields that the page's logic reads.

import type {
  Folded,
  GameEvent,
  Member,
  Played,
  RoomInfo,
  Sheet,
  StateFrame,
  View,
} from "#protocol";

export const played = (card: string, total: number, seat = 0) =>
  ({
    type: "played",
    seat,
    card,
    amount: "+1",
    before: total - 1,
    total,
    next: 1 - seat,
  }) as Played;

export const folded = (seat = 1, lives = 2) =>
  ({ type: "folded", seat, hand: ["5H"], total: 99, lives, round: 1 }) as Folded;

export const dealt: GameEvent = { type: "dealt", round: 2, dealer: 0, leader: 1 };

export const viewOf = (fields: Partial<View> = {}) =>
  ({ total: 0, round: 1, lives: [3, 3], legal: [], out: [], ...fields }) as View;

const member = (id: number, name: string) =>
  ({ id, name, seat: id, device: id, bot: null }) as Member;

export const roomOf = (fields: Partial<RoomInfo> = {}) =>
  ({
    code: "KQXT",
    members: [member(0, "Ada"), member(1, "Ben")],
    options: { clock: 0 },
    games: [],
    day: null,
    rival: null,
    ...fields,
  }) as RoomInfo;

export const SHEET = { name: "classic", forfeit: null } as Sheet;

export const stateFrame = (seq: number, fields: Partial<StateFrame> = {}): StateFrame => ({
  type: "state",
  seq,
  moved_seq: seq,
  phase: "playing",
  events: [],
  seat: 0,
  view: viewOf(),
  ...fields,
});

/** The first of a connection, which has everything. */
export const greeting = (seq: number, fields: Partial<StateFrame> = {}) =>
  stateFrame(seq, { room: roomOf(), sheet: SHEET, you: 0, here: [0, 1], recent: [], ...fields });
