// A guest's line to a friend's device: finding it, knowing it again, and saying what is in the way.

import { partsOf } from "#ui/browser/address";
import type { Store } from "#ui/store";
import { isProved } from "./keys";
import { Meeting, type Peer } from "./meeting";
import { isAnyRelayWorking, reconnectRelays } from "./relays";
import { isSound } from "./replies";
import {
  isSignal,
  parsed,
  readSignal,
  signal,
  VERSION,
  type Greeting,
  type Pulse,
} from "./signals";
import { onTick } from "./wakings";
import { UNANSWERED, type Calls, type Reply } from "../calls";
import { keepPlace, placeIn } from "../storage/places";
import { having, isFlag, isNumber, isObject, isText } from "../storage/shapes";
import type { Obstacle, Reach } from "../transport";

const MOST_BYTES = 4_000_000;
const LONGEST_NAME = 100;
const SILENCE_MS = 3000;
const FOUND_WITHIN_MS = 6000;
/** A host that comes back says so itself, so these are only in case that is missed. */
const KNOCK_AFTER_MS = [0, 1500, 2500, 5000, 10_000, 20_000, 30_000];

const isGreeting = having({ key: isText, signature: isText, name: isText, isFull: isFlag });
const isPulse = having({ life: isNumber, isAway: isFlag });

/** A teacher's private link names her host, since any pupil could answer to the class's code. */
function keyInLink() {
  const [screen, , key] = partsOf(location.href).screen.split("/");
  return screen === "teach" && key;
}

export class Visit {
  private readonly meeting: Meeting;
  private readonly stopTicking = onTick((hasWoken) => this.tick(hasWoken));
  private host: Peer | null = null;
  /** The latest from each peer, which may come before its greeting has been checked. */
  private readonly pulses: WeakMap<Peer, Pulse> = new WeakMap();
  /** The host's `life` for as long as calls are getting through, and otherwise 0. */
  private life = 0;
  private isAway = false;
  /** What the host itself has made plain. */
  private refusal: Obstacle | null = null;
  private search = {
    since: performance.now(),
    knocks: 1,
    knockedAt: performance.now(),
    isOwnFault: true,
  };

  constructor(
    private readonly invitation: string,
    private readonly calls: Calls,
    private readonly reach: Store<Reach>,
  ) {
    this.meeting = new Meeting(invitation, "guest", MOST_BYTES, {
      joined() {},
      message: (peer, text) =>
        isSignal(text) ? this.signalled(peer, text) : this.replied(peer, text),
      left: (peer) => {
        if (peer !== this.host) return;
        this.host = null;
        this.tick(false);
      },
    });
  }

  get isUp() {
    return this.life > 0;
  }

  post = (text: string) => this.host?.send(text);

  tryAgain() {
    if (this.isUp) return;
    this.refusal = null;
    this.host?.close();
    reconnectRelays();
    this.tick(true);
  }

  close() {
    this.stopTicking();
    [this.host, this.life] = [null, 0];
    this.meeting.close();
    this.reach.set({ obstacle: "finding", isAnswering: false, stoppedAt: null });
  }

  private signalled(peer: Peer, text: string) {
    const [type, fields] = readSignal(text);
    if (type === "greeting") this.greeted(peer, fields);
    if (type !== "pulse" || !isPulse(fields)) return;
    this.pulses.set(peer, fields as object as Pulse);
    peer.send(signal("echo", { version: VERSION }));
    if (peer === this.host) this.tick(false);
  }

  /** Anyone with the link could answer to it. After the first visit, only that host is believed. */
  private async greeted(peer: Peer, fields: object) {
    const greeting = fields as Greeting;
    const isTrue = isGreeting(greeting) && (await isProved(greeting, peer.connection));
    const { key, name, version, isFull } = greeting;
    const expected = keyInLink() || placeIn("visited", this.invitation)?.key;
    if (!isTrue || !key.startsWith(expected ?? "")) return peer.close();
    const known = { key, name: name.slice(0, LONGEST_NAME) };
    keepPlace("visited", this.invitation, known);
    this.reach.set({ name: known.name });
    // With a backup restored there may be two of it. The one that is serving is kept.
    if (this.isUp && this.host && this.host.silence < SILENCE_MS / 2) return peer.close();
    const former = this.host;
    this.drop();
    [this.host, this.refusal] = [peer, version !== VERSION ? "version" : isFull ? "full" : null];
    if (former !== peer) former?.close();
    this.tick(false);
  }

  private replied(peer: Peer, text: string) {
    if (peer !== this.host || this.refusal) return;
    const reply = parsed(text) as Reply | undefined;
    const opening = isObject(reply) && this.calls.openingOf(reply.id);
    if (!opening) return;
    if (isSound(opening, reply)) return this.calls.hear(reply);
    this.refusal = "garbled";
    this.tick(false);
  }

  private drop() {
    if (!this.life) return;
    this.life = 0;
    this.search = { since: performance.now(), knocks: 0, knockedAt: 0, isOwnFault: false };
    this.calls.refuseRequests(UNANSWERED, "sent");
    this.calls.suspend();
  }

  private tick(hasWoken: boolean) {
    const { host } = this;
    const isHeard = host && host.silence < SILENCE_MS;
    const { life = 0, isAway = false } = (isHeard && !this.refusal && this.pulses.get(host)) || {};
    if (life !== this.life) this.drop();
    if (hasWoken && !life)
      this.search = { since: performance.now(), knocks: 0, knockedAt: 0, isOwnFault: true };
    const isBack = life > 0 && (!this.life || (this.isAway && !isAway));
    [this.life, this.isAway] = [life, isAway];
    if (isBack) this.calls.resume();
    if (isAway) this.calls.suspend();
    if (!isHeard) this.knock();
    this.tell(this.refusal ?? (life && !isAway ? null : isHeard ? "away" : this.diagnose()));
  }

  private knock() {
    const [{ search }, now] = [this, performance.now()];
    // The connection may have outlasted a sleep, and then no relay is needed.
    this.host?.send(signal("echo", { version: VERSION }));
    if (now - search.knockedAt < KNOCK_AFTER_MS[Math.min(search.knocks, KNOCK_AFTER_MS.length - 1)])
      return;
    Object.assign(search, { knocks: search.knocks + 1, knockedAt: now });
    this.meeting.announce();
  }

  private diagnose(): Obstacle {
    const { since, isOwnFault } = this.search;
    if (this.meeting.isKeptApart) return "kept_apart";
    if (performance.now() - since < FOUND_WITHIN_MS || this.meeting.isConnecting)
      return isOwnFault || !navigator.onLine ? "finding" : "away";
    return this.host || isAnyRelayWorking() ? "away" : "no_relay";
  }

  private tell(obstacle: Obstacle | null) {
    if (!this.isUp && obstacle && obstacle !== "finding") this.calls.refuseRequests(UNANSWERED);
    const [was, isAnswering] = [this.reach.value, this.isUp];
    if (obstacle === was.obstacle && isAnswering === was.isAnswering) return;
    const stoppedAt = obstacle && (was.stoppedAt ?? performance.now());
    this.reach.set({ obstacle, isAnswering, stoppedAt });
  }
}
