// One table or gathering on this device, open to guests. It only carries their messages to the
// worker and back, and says which invitation they came by. The host decides what they may do.

import { newHostKey, prove } from "./keys";
import { Meeting, type Peer } from "./meeting";
import { isAnyRelayWorking } from "./relays";
import { isSignal, readSignal, signal, VERSION } from "./signals";
import { onTick } from "./wakings";
import { runner } from "../device/runner";
import { keepPlace, placeIn } from "../storage/places";
import { isText } from "../storage/shapes";
import type { Obstacle } from "../transport";

/** Above the limits on people, to leave room for TVs and second tabs. */
const MOST_DEVICES = 60;
/** For all that is on its way in from guests at once. */
const MOST_BYTES = 200_000;
const MOST_IN_A_PULSE = 300;
const PULSE_MS = 900;
/** A guest who has not answered for so long is away from the table. */
const SILENCE_MS = 4000;
const RELAY_AWAITED_MS = 6000;
const NOTICE_LASTS_MS = 60_000;

interface Guest {
  life: number;
  isServed: boolean;
  sent: number;
}

let lives = 0;

export class Door {
  private readonly meeting: Meeting;
  private readonly guests: Map<Peer, Guest> = new Map();
  private readonly key: Promise<JsonWebKey>;
  private readonly stopTicking = onTick((hasWoken) => this.tick(hasWoken));
  private starts = runner.starts;
  private pulsedAt = 0;
  private relayAt = performance.now();
  private otherVersionAt = -Infinity;

  constructor(private readonly code: string) {
    this.key = this.ownKey();
    this.meeting = new Meeting(code, "host", MOST_BYTES, {
      joined: (peer) => this.greet(peer),
      message: (peer, text) => this.hear(peer, text),
      left: (peer) => {
        this.forgetCalls(peer);
        this.guests.delete(peer);
      },
    });
  }

  get obstacle(): Obstacle | null {
    const now = performance.now();
    if (now - this.relayAt > RELAY_AWAITED_MS) return "no_relay";
    if (now - this.otherVersionAt < NOTICE_LASTS_MS) return "version";
    return this.meeting.isKeptApart ? "kept_apart" : null;
  }

  close() {
    this.stopTicking();
    this.meeting.close();
  }

  pulse() {
    const [hasRestarted, { ready }] = [this.starts !== runner.starts, runner.status];
    [this.starts, this.pulsedAt] = [runner.starts, performance.now()];
    for (const [peer, guest] of this.guests) {
      if (hasRestarted || (guest.isServed && peer.silence > SILENCE_MS)) this.forgetCalls(peer);
      guest.sent = 0;
      // One who is asleep gets nothing to pile up, and speaks first on waking.
      if (peer.silence <= SILENCE_MS) this.pulseTo(peer, guest, ready);
    }
  }

  private pulseTo(peer: Peer, { life }: Guest, isReady = runner.status.ready) {
    peer.send(signal("pulse", { life: isReady ? life : 0, isAway: runner.isAway }));
  }

  private async ownKey() {
    const key = placeIn("hosted", this.code)?.key ?? (await newHostKey());
    if (!placeIn("hosted", this.code)?.key) keepPlace("hosted", this.code, { key });
    return key;
  }

  private async greet(peer: Peer) {
    const isFull =
      [...this.guests.keys()].filter((each) => each.silence < SILENCE_MS).length >= MOST_DEVICES;
    const guest = { life: ++lives, isServed: false, sent: 0 };
    if (!isFull) this.guests.set(peer, guest);
    const proof = await prove(await this.key, peer.connection);
    const { name = "" } = placeIn("hosted", this.code) ?? {};
    peer.send(signal("greeting", { ...proof, version: VERSION, name, isFull }));
    if (isFull) setTimeout(peer.close, SILENCE_MS);
    else this.pulseTo(peer, guest);
  }

  private hear(peer: Peer, text: string) {
    const [guest, page] = [this.guests.get(peer), this.pageOf(peer)];
    if (!guest) return;
    if (++guest.sent > MOST_IN_A_PULSE) return peer.close();
    if (isSignal(text)) {
      const [, echo] = readSignal(text);
      if (isText(echo.version) && echo.version !== VERSION) this.otherVersionAt = performance.now();
      return;
    }
    guest.isServed = true;
    runner.pages.set(page, (reply) => peer.send(reply));
    runner.post({ page, text, invitation: this.code });
  }

  private pageOf = ({ id }: Peer) => `${this.code} ${id}`;

  private forgetCalls(peer: Peer) {
    const guest = this.guests.get(peer);
    if (guest) Object.assign(guest, { life: ++lives, isServed: false });
    if (runner.pages.delete(this.pageOf(peer))) runner.post({ gone: this.pageOf(peer) });
  }

  private tick(hasWoken: boolean) {
    const now = performance.now();
    if (hasWoken || isAnyRelayWorking()) this.relayAt = now;
    // Their silence was this page's own. Any whose connection has lasted answers this at once.
    if (hasWoken || now - this.pulsedAt > SILENCE_MS)
      this.guests.forEach((guest, peer) => this.pulseTo(peer, guest));
    if (now - this.pulsedAt >= PULSE_MS) this.pulse();
  }
}
