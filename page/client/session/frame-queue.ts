// Holds the next deal back until a stuck hand has been shown. Frames wait here, in order.

import type { Sheet } from "#protocol";
import { Store } from "#ui/store";
import { isMoment, stuckIn, type Stuck } from "./drama";
import type { TableEvent } from "./events";
import type { Arrival, InRoom, RoomState } from "./state";

/** As long as the host keeps its bots and the turn clock waiting after a fold. */
const STUCK_MS = 3500;
const FORFEIT_MS = 7000;
const DUEL_MS = 1700;

/** Shows a stuck hand, then any duel, and then calls `end`. Returns the way to call it off. */
export function stage(
  stuck: Stuck,
  sheet: Sheet,
  show: (stuck: Stuck) => void,
  end: () => void,
  hurried = false,
) {
  const duel = stuck.duel ? DUEL_MS : 0;
  const first = hurried ? STUCK_MS - duel / 2 : sheet.forfeit ? FORFEIT_MS : STUCK_MS;
  const timers = [setTimeout(end, hurried ? STUCK_MS : first + duel)];
  if (duel) timers.push(setTimeout(() => show({ ...stuck, isDuelShowing: true }), first));
  show(stuck);
  return () => timers.forEach(clearTimeout);
}

interface Owner {
  /** `shown` of its events have had their moment already. */
  take(arrival: Arrival, shown?: number): void;
  emit(event: TableEvent): void;
}

export class FrameQueue {
  private waiting: Arrival[] = [];
  private callOff = () => {};
  private shownAt = 0;

  constructor(
    private readonly state: Store<RoomState>,
    private readonly owner: Owner,
  ) {}

  arrive(arrival: Arrival) {
    const { frame } = arrival;
    if (this.state.value.stuck) {
      this.waiting.push(arrival);
      const clockRunsHere = frame.seconds_left !== undefined && frame.view?.legal.length;
      const playGoesOn = frame.events[0]?.type === "played" && arrival.at - this.shownAt > STUCK_MS;
      if (frame.recent || clockRunsHere) this.release(true);
      else if (playGoesOn) this.release();
      return;
    }
    const { log, view } = this.state.value;
    const stuck = view && frame.view && stuckIn(frame.events, log, frame.view.lives, frame.stuck);
    if (!stuck) return this.owner.take(arrival);
    this.waiting = [arrival];
    this.show(stuck);
    this.owner.emit({
      type: "stuck",
      now: this.state.value as InRoom,
      stuck,
      timedOut: frame.timed_out,
    });
  }

  show(stuck: Stuck) {
    const { room, sheet } = this.state.value as InRoom;
    this.shownAt = performance.now();
    const hurried = room.options.clock > 0;
    this.callOff = stage(
      stuck,
      sheet,
      (stuck) => {
        this.state.set({ stuck });
        if (stuck.isDuelShowing) this.owner.emit({ type: "duel" });
      },
      () => this.release(),
      hurried,
    );
  }

  /** Of the folds that have come meanwhile, the last is shown, unless `atOnce`. */
  release(atOnce = false) {
    const { stuck } = this.state.value;
    if (!stuck) return;
    const waited = this.drop();
    this.state.set({ stuck: null });
    const lastFold = waited.map(({ frame }) => isMoment(frame.events)).lastIndexOf(true);
    waited.forEach((arrival, place) => {
      const wasShown = arrival.frame.events[0] === stuck.cause;
      if (wasShown || atOnce || place < lastFold)
        this.owner.take(arrival, wasShown ? 1 + stuck.after.length : 0);
      else this.arrive(arrival);
    });
  }

  drop() {
    this.callOff();
    return this.waiting.splice(0);
  }
}
