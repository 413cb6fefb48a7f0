// What the page knows of a table.

import type {
  GameEvent,
  HintFrame,
  Marked,
  Move,
  PinFrame,
  Practising,
  Predicting,
  ReactionFrame,
  RoomInfo,
  Sheet,
  StateFrame,
  View,
} from "#protocol";
import type { Refusal } from "#ui/refusal";
import type { Stuck } from "./drama";

export type Link = "connecting" | "open" | "reconnecting" | "blocked";

export interface RoomState {
  link: Link;
  /** Why the room will not have us, once that is final. */
  shutOut: Refusal | null;
  /** The latest command that was turned down. */
  refusal: Refusal | null;
  seq: number;
  phase: StateFrame["phase"];
  seat: number | null;
  you: number | null;
  view: View | null;
  room: RoomInfo | null;
  sheet: Sheet | null;
  here: number[];
  /** Members who have gone so lately that they may only be reconnecting. */
  justLeft: number[];
  log: GameEvent[];
  /** What the last change made happen. A new array is the cue for motion. */
  latest: GameEvent[];
  /** A move that has been sent and is shown as made, but is not yet confirmed. */
  pending: { seq: number; move: Move } | null;
  /** The seat whose latest move was made on this page, and so has been shown already. */
  playedHere: number | null;
  /** On the `performance.now()` clock. */
  deadline: number | null;
  /** Of those on this device who answer sums. */
  practice: Practising[];
  /** For a party's guest who has no hand. */
  predicting: Predicting | null;
  /** How the latest answer from this page was marked. */
  marked: Marked | null;
  hint: HintFrame | null;
  pin: PinFrame | null;
  reactions: Record<number, ReactionFrame>;
  /** A stuck hand that is on show. All else stays as it was just before. */
  stuck: Stuck | null;
}

/** The same, once the first state has arrived. */
export interface InRoom extends RoomState {
  room: RoomInfo;
  sheet: Sheet;
}

export interface InGame extends InRoom {
  view: View;
}

export const OUTSIDE: RoomState = {
  link: "connecting",
  shutOut: null,
  refusal: null,
  seq: 0,
  phase: "lobby",
  seat: null,
  you: null,
  view: null,
  room: null,
  sheet: null,
  here: [],
  justLeft: [],
  log: [],
  latest: [],
  pending: null,
  deadline: null,
  playedHere: null,
  hint: null,
  pin: null,
  reactions: {},
  stuck: null,
  practice: [],
  marked: null,
  predicting: null,
};

export const isInRoom = (state: RoomState): state is InRoom => Boolean(state.room && state.sheet);
export const isInGame = (state: RoomState): state is InGame =>
  isInRoom(state) && state.view !== null;

/** `at` is on the `performance.now()` clock. */
export interface Arrival {
  frame: StateFrame;
  at: number;
}

/** Whether it holds one game, whose rules and opponents are set. */
export const isChallenge = ({ day, rival, shared_deal }: RoomInfo) =>
  Boolean(day || rival || shared_deal);

export const wasGivenUp = (room: RoomInfo) => isChallenge(room) && Boolean(room.outcome?.stopped);
