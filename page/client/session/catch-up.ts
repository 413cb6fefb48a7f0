// After a reconnection: which of the room's recent events this page has not seen.

import type { GameEvent, Move } from "#protocol";
import { isMoment } from "./drama";

const MOVES = ["played", "folded", "discarded"];

/** `joined` is false if the log's end is not among them, so that there may be a gap before them. */
export function unseenEvents(log: GameEvent[], recent: GameEvent[]) {
  for (let seen = Math.min(recent.length, log.length); seen > 0; seen--) {
    if (JSON.stringify(recent.slice(0, seen)) === JSON.stringify(log.slice(-seen))) {
      return { events: recent.slice(seen), joined: true };
    }
  }
  return { events: recent, joined: false };
}

/**
 * The message that says what became of the move that was in the air when the connection dropped.
 */
export function fateOfMove(
  move: Move,
  anyMove: boolean,
  { events, joined }: ReturnType<typeof unseenEvents>,
  clockRuns: boolean,
) {
  if (!anyMove) return "link.not_played";
  const next = joined && events.find(({ type }) => MOVES.includes(type));
  if (!next) return clockRuns ? "link.moved_on" : "link.was_played";
  const same =
    next.type === "played" ? next.card === move.card && next.total === move.total : !move.card;
  return same ? "link.was_played" : "link.not_played";
}

/** What deserves showing of several moves at once: the last with a moment, or else the last. */
export function highlight(events: GameEvent[]) {
  const moves: GameEvent[][] = [[]];
  for (const event of events) {
    if (MOVES.includes(event.type)) moves.push([]);
    moves[moves.length - 1].push(event);
  }
  return moves.filter(isMoment).pop() ?? moves[moves.length - 1];
}
