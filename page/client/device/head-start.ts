// A game on this device is drawn as it was left while the host is still starting, and taps wait.

import type { Frame, StateFrame } from "#protocol";
import { forgetLastView, keepLastView, lastView } from "../storage/last-views";
import type { Command, Connection, Listener } from "../transport";

const RECENT_EVENTS = 20;

/** A frame as a host would greet a newcomer with just now. */
function asGreeting(before: StateFrame | undefined, frame: StateFrame): StateFrame {
  const { room = before?.room, sheet = before?.sheet } = frame;
  const { seq, phase, moved_seq, seat, view, practice, events } = frame;
  const { you, here, recent = [] } = frame.recent || !before ? frame : before;
  const log = events[0]?.type === "dealt" ? events : [...recent, ...events];
  return {
    ...{ type: "state", seq, phase, moved_seq, seat, view, practice, room, sheet, you, here },
    events: [],
    recent: log.slice(-RECENT_EVENTS),
  };
}

export function withHeadStart(
  { code, token, isStarting }: { code: string; token: string; isStarting: boolean },
  listener: Listener<Frame>,
  connect: (listener: Listener<Frame>) => Connection,
): Connection {
  let shown = isStarting ? lastView(code, token) : undefined;
  /** Until the host has answered. */
  let held: Command[] | undefined = shown && [];

  function hear(frame: Frame) {
    const waiting = held;
    held = undefined;
    if (frame.type !== "state") return listener.frame(frame);
    const isAsShown = frame.seq === shown?.seq;
    shown = asGreeting(shown, frame);
    // Its greeting would take back the card that was played, as it must if the game has moved on.
    if (waiting?.length && isAsShown) return waiting.forEach(connection.send);
    if (waiting?.length) listener.down(false);
    listener.frame(frame);
    if (frame.phase === "playing") keepLastView(code, token, shown);
    else forgetLastView(code);
  }

  const connection = connect({ frame: hear, down: (blocked) => held || listener.down(blocked) });
  if (shown) listener.frame(shown);
  return {
    send: (command) => (held ? held.push(command) > 0 : connection.send(command)),
    close: connection.close,
  };
}
