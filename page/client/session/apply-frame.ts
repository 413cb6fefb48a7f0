import { fateOfMove, highlight, unseenEvents } from "./catch-up";
import type { Change } from "./events";
import { wasGivenUp, type Arrival, type InRoom, type RoomState } from "./state";

const LOG_LENGTH = 200;

/** The change that a state frame makes. */
export function applyFrame(before: RoomState, { frame, at }: Arrival, shown: number): Change {
  const { seq, phase, seat, view, recent } = frame;
  // Whoever was ahead when a challenge was given up, nobody has won it.
  const events = frame.room && wasGivenUp(frame.room) ? [] : frame.events;
  const { room = before.room, sheet = before.sheet, you = before.you, here = before.here } = frame;
  const { pending, hint } = before;
  const moved = Boolean(pending && frame.moved_seq > pending.seq);
  const unseen = unseenEvents(before.log, recent && seq !== before.seq ? recent : []);
  const missed = before.room ? unseen.events : [];
  const earlier = events[0]?.type === "dealt" ? [] : before.log;
  const caughtUp = missed.length ? highlight(missed) : before.latest;
  // The first frame of a connection always has the room and its rules.
  const now = {
    ...before,
    ...{ seq, phase, seat, view, room, sheet, you, here },
    link: recent ? "open" : before.link,
    log: [...earlier, ...unseen.events, ...events].slice(-LOG_LENGTH),
    latest: events.length ? events.slice(Number(shown > 0)) : caughtUp,
    practice: frame.practice ?? [],
    predicting: frame.predicting ?? null,
    playedHere: moved ? before.seat : null,
    pending: moved || recent ? null : pending,
    deadline: frame.seconds_left === undefined ? null : at + 1000 * frame.seconds_left,
    hint: hint && hint.seq >= frame.moved_seq ? hint : null,
  } as InRoom;
  const fate =
    recent && pending
      ? fateOfMove(pending.move, moved, unseen, now.room.options.clock > 0)
      : undefined;
  return { type: "change", before, now, frame, events, shown, missed, fate };
}
