// One connection to one table: what is known of it, and the only way to act on it. It makes no
// sound, shows nothing and saves nothing. Those who do listen to it.

import type { Commands, Frame, Move, ReactionFrame } from "#protocol";
import type { Refusal } from "#ui/refusal";
import { Store } from "#ui/store";
import { applyFrame } from "./apply-frame";
import { stuckIn } from "./drama";
import type { TableEvent } from "./events";
import { FrameQueue } from "./frame-queue";
import { OUTSIDE, type Arrival } from "./state";
import type { Command, Connection, Ticket } from "../transport";

const REACTION_MS = 2500;
const AWAY_AFTER_MS = 60_000;
/** A friend's device may send anything. */
const MOST_LEAVERS = 200;
export const PLACE_IS_LOST = ["bad_token", "removed"];
const TICKET_IS_VOID = [...PLACE_IS_LOST, "unknown_room", "room_expired"];
const FINAL = [...TICKET_IS_VOID, "room_damaged", "replaced", "too_many_onlookers", "wrong_kind"];
const BARS_ONLOOKERS = ["room_locked", "nobody_here"];
/** The host takes these only once, so their controls need not wait. */
const NAME_THEIR_TURN = ["move", "call", "predict"];

export type Send = TableSession["send"];

export class TableSession {
  readonly state = new Store(OUTSIDE);
  private readonly listeners = new Set<(event: TableEvent) => void>();
  private readonly queue = new FrameQueue(this.state, {
    take: (arrival, shown) => this.take(arrival, shown),
    emit: (event) => this.emit(event),
  });
  private connection?: Connection;
  private readonly pongs: (() => void)[] = [];
  private readonly leaving: Map<number, ReturnType<typeof setTimeout>> = new Map();
  private movedSeq = 0;
  private isLeaving = false;

  constructor(readonly ticket: Ticket) {}

  /** Returns the way to stop. */
  listen(listener: (event: TableEvent) => void) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  open() {
    const { code, token, transport } = this.ticket;
    this.connection = transport.connect(code, token, {
      frame: (frame) => this.receive(frame),
      down: (blocked) => {
        this.stopWaiting();
        this.state.set({ link: blocked ? "blocked" : "reconnecting" });
      },
    });
  }

  close() {
    this.connection?.close();
    this.stopWaiting();
    this.queue.drop();
    this.leaving.forEach((timer) => clearTimeout(timer));
    this.emit({ type: "closed" });
  }

  /** Whether it could be sent. */
  readonly send = <K extends keyof Commands>(type: K, fields?: Commands[K]) => {
    if (type !== "react") this.queue.release(true);
    const isSent =
      this.state.value.link === "open" &&
      Boolean(this.connection?.send({ type, ...fields } as Command));
    if (!isSent) this.emit({ type: "not_sent" });
    else if (!NAME_THEIR_TURN.includes(type)) this.emit({ type: "sent", handled: this.handled });
    return isSent;
  };

  /** Shown at once, and taken back if the host refuses it. */
  readonly play = (move: Move) => {
    const { seq, pending, stuck } = this.state.value;
    if (!pending && !stuck && this.send("move", { seq, move: move.move }))
      this.state.set({ pending: { seq, move } });
  };

  /** Ends the showing of a stuck hand. */
  readonly skipWait = () => this.queue.release();

  readonly forgetPin = () => this.state.set({ pin: null });

  leave() {
    this.isLeaving = this.send("leave");
  }

  /** Once this device has taken over a seat, the place that it had while waiting is given up. */
  changeSeat() {
    if (this.state.value.you !== null) this.connection?.send({ type: "leave" });
    this.connection?.close();
    this.emit({ type: "replaced" });
  }

  private emit(event: TableEvent) {
    for (const listener of this.listeners) listener(event);
  }

  /** A host answers in order, so its pong follows whatever was sent before the ping. */
  private readonly handled = () =>
    new Promise<void>((resolve) => {
      this.pongs.push(resolve);
      this.connection?.send({ type: "ping" });
    });

  private stopWaiting() {
    for (const resolve of this.pongs.splice(0)) resolve();
  }

  private receive(frame: Frame) {
    switch (frame.type) {
      case "state":
        this.emit({ type: "frame", frame });
        for (const [member, ago] of Object.entries(frame.just_left ?? {}).slice(0, MOST_LEAVERS))
          this.noteLeaving(Number(member), 1000 * ago);
        return this.queue.arrive({ frame, at: performance.now() });
      case "error":
        return this.refuse(frame);
      case "pong":
        return this.pongs.shift()?.();
      case "presence":
        for (const member of this.state.value.here.slice(0, MOST_LEAVERS))
          if (!frame.here.includes(member)) this.noteLeaving(member, 0);
        return this.state.set({ here: frame.here });
      case "hint":
        if (frame.seq >= this.movedSeq) this.state.set({ hint: frame });
        return;
      case "marked":
        return this.state.set({ marked: frame });
      case "pin":
        return this.state.set({ pin: frame });
      case "reaction":
        return this.showReaction(frame);
    }
  }

  private take(arrival: Arrival, shown = 0) {
    const change = applyFrame(this.state.value, arrival, shown);
    const { phase, view, latest } = change.now;
    this.movedSeq = arrival.frame.moved_seq;
    this.state.set(change.now);
    this.emit(change);
    const hasTime = change.missed.length > 0 && phase === "playing" && view?.legal.length === 0;
    const missedFold = hasTime && stuckIn(latest, [], view.lives);
    if (missedFold) this.queue.show(missedFold);
  }

  private noteLeaving(member: number, ago: number) {
    const tell = () => this.state.set({ justLeft: [...this.leaving.keys()] });
    const giveUp = () => this.leaving.delete(member) && tell();
    clearTimeout(this.leaving.get(member));
    this.leaving.set(member, setTimeout(giveUp, AWAY_AFTER_MS - ago));
    tell();
  }

  private showReaction(frame: ReactionFrame) {
    const { state } = this;
    // One at a time from each person, so that nobody can flood a screen reader.
    if (frame.member in state.value.reactions) return;
    state.set({ reactions: { ...state.value.reactions, [frame.member]: frame } });
    this.emit({ type: "reaction", now: state.value, frame });
    setTimeout(() => {
      const { [frame.member]: _, ...reactions } = state.value.reactions;
      state.set({ reactions });
    }, REACTION_MS);
  }

  private refuse(refusal: Refusal) {
    const { code } = refusal;
    if (TICKET_IS_VOID.includes(code)) {
      this.emit({ type: "place_lost", wasAsked: this.isLeaving });
      if (this.isLeaving) return;
    }
    if (FINAL.includes(code) || (!this.ticket.token && BARS_ONLOOKERS.includes(code))) {
      this.connection?.close();
      return this.state.set({ shutOut: refusal });
    }
    this.stopWaiting(); // The ping may be what was refused.
    this.state.set({ refusal, ...(this.state.value.link === "open" && { pending: null }) });
    this.emit({ type: "refused", refusal });
  }
}
