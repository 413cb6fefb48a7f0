import type { GameEvent, ReactionFrame, StateFrame } from "#protocol";
import type { Refusal } from "#ui/refusal";
import { fateOfMove } from "./catch-up";
import type { Stuck } from "./drama";
import type { InRoom, RoomState } from "./state";

/** What a session tells whoever is listening, beyond its state. */
export type TableEvent =
  /** As soon as it arrives, which may be ahead of what is on show. */
  | { type: "frame"; frame: StateFrame }
  | Change
  | { type: "stuck"; now: InRoom; stuck: Stuck; timedOut?: number }
  | { type: "duel" }
  | { type: "reaction"; now: RoomState; frame: ReactionFrame }
  /** `handled` resolves once the host has dealt with the command. */
  | { type: "sent"; handled: () => Promise<void> }
  | { type: "not_sent" }
  /** One that leaves the session open. */
  | { type: "refused"; refusal: Refusal }
  /** The ticket is of no more use. `wasAsked` if this device had asked to leave. */
  | { type: "place_lost"; wasAsked: boolean }
  /** This device has been given another ticket to the same table. */
  | { type: "replaced" }
  | { type: "closed" };

/** A state frame is now on show. */
export interface Change {
  type: "change";
  before: RoomState;
  now: InRoom;
  frame: StateFrame;
  /** The frame's, unless they are to go untold. */
  events: GameEvent[];
  /** How many of its events have had their moment already. */
  shown: number;
  /** What happened while the connection was down. */
  missed: GameEvent[];
  /** What became of a move that was on its way when the connection dropped. */
  fate?: ReturnType<typeof fateOfMove>;
}
