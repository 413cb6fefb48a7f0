// Where a host and its guests find each other, through Trystero.
//
// In a Trystero room everyone connects to everyone. Here guests announce themselves under one topic
// and the host under another, and each side listens only to the other's. So every guest has one
// connection, to the host, and whichever side comes later is found at once.

import { createTopicStrategy, selfId, type MessageAction, type Room } from "@trystero-p2p/core";
import { meta } from "#ui/browser/site";
import { secretsOf } from "./keys";
import { listenTo, publish } from "./relays";

/** A connection that has been quiet for so long is dead, if its other end is looking for this. */
const QUIET_MS = 2500;
/** After the two have swapped addresses. */
const CONNECTS_WITHIN_MS = 8000;
/** A little longer than a guest goes between knocks. */
const INTRODUCTION_LASTS_MS = 35_000;
/** Each costs a connection, of which a browser has only so many. */
const MOST_INTRODUCTIONS = 100;
const ANNOUNCE_AT_MOST_MS = 300;
const UNSENT_LENGTH = 4_000_000;

// Trystero leaves every room on this event, even when the user then chooses to stay. Whatever asks
// them has added its listener by now.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

export type Side = "host" | "guest";

/** The other end of one connection. What is sent arrives in order. */
export class Peer {
  heardAt = performance.now();
  private sending: Promise<unknown> = Promise.resolve();
  private unsent = 0;

  constructor(
    readonly id: string,
    readonly connection: RTCPeerConnection,
    private readonly action: MessageAction<string>,
    private readonly onClose: () => void,
  ) {}

  get silence() {
    return performance.now() - this.heardAt;
  }

  /** Nobody waits for one that has stopped reading. */
  send(text: string) {
    if ((this.unsent += text.length) > UNSENT_LENGTH) return this.close();
    const send = async () => {
      if (this.connection.signalingState !== "closed")
        await this.action.send(text, { target: this.id });
      this.unsent -= text.length;
    };
    this.sending = this.sending.then(send).catch(this.close);
  }

  readonly close = () => {
    this.connection.close();
    this.onClose();
  };
}

interface Listener {
  joined(peer: Peer): void;
  message(peer: Peer, text: string): void;
  left(peer: Peer): void;
}

export class Meeting {
  private readonly peers: Map<string, Peer> = new Map();
  /** Those who have been heard from through a relay, and are not connected yet. */
  private readonly introductions: Map<string, { metAt?: number; at: number }> = new Map();
  private room?: Room;
  private ownTopic = "";
  private announcedAt = -Infinity;
  private isClosed = false;

  /** `mostBytes` is of one message from the other side. */
  constructor(
    invitation: string,
    private readonly side: Side,
    private readonly mostBytes: number,
    private readonly on: Listener,
  ) {
    secretsOf(invitation).then((secrets) => this.isClosed || this.open(secrets));
    addEventListener("pagehide", this.hangUp);
  }

  /** Whether someone was introduced, and the network has let nothing through. */
  get isKeptApart() {
    const since = performance.now() - CONNECTS_WITHIN_MS;
    return [...this.recentIntroductions().values()].some(({ metAt = Infinity }) => metAt < since);
  }

  get isConnecting() {
    return [...this.recentIntroductions().values()].some(({ metAt }) => metAt);
  }

  /** Public relays ration what one address sends, so this is done only when there is cause. */
  readonly announce = () => {
    const now = performance.now();
    if (!this.ownTopic || now - this.announcedAt < ANNOUNCE_AT_MOST_MS) return;
    this.announcedAt = now;
    publish(this.ownTopic, JSON.stringify({ peerId: selfId, nonce: Math.random() }));
  };

  close() {
    this.isClosed = true;
    this.hangUp();
    this.room?.leave();
    removeEventListener("pagehide", this.hangUp);
  }

  private readonly hangUp = () => this.peers.forEach((peer) => peer.close());

  private open({ place, password }: { place: string; password: string }) {
    const joinRoom = createTopicStrategy({
      init: () => ({}),
      subscribeTopic: (_, topic, pass, { kind }) => {
        const hear = (note: string) => this.admits(note) && pass(topic, note);
        if (kind === "self") return listenTo(topic, { hear });
        this.ownTopic = topic + this.side;
        const ready = () => {
          this.announcedAt = -Infinity;
          this.announce();
        };
        return listenTo(topic + (this.side === "host" ? "guest" : "host"), { hear, ready });
      },
      publishTopic: (_, topic, note, { kind }) =>
        kind === "announce" ? { stopAnnouncing: true } : publish(topic, String(note)),
    });
    const ice = meta("ice") && { rtcConfig: { iceServers: JSON.parse(meta("ice")) } };
    // Trystero tells a peer of every room under one `appId`, so each invitation has its own.
    const room = joinRoom(
      { appId: place, password, maxReceiveBytes: this.mostBytes, ...ice },
      "99",
    );
    const action = room.makeAction<string>("99");
    room.onPeerJoin = (id) => {
      this.peers.get(id)?.close();
      const peer: Peer = new Peer(id, room.getPeers()[id], action, () => this.forget(peer));
      this.introductions.delete(id);
      this.peers.set(id, peer);
      this.on.joined(peer);
    };
    room.onPeerLeave = (id) => this.peers.get(id)?.close();
    action.onMessage = (text, { peerId }) => {
      const peer = this.peers.get(peerId);
      if (!peer || typeof text !== "string") return;
      peer.heardAt = performance.now();
      this.on.message(peer, text);
    };
    this.room = room;
  }

  private forget(peer: Peer) {
    if (this.peers.get(peer.id) === peer && this.peers.delete(peer.id)) this.on.left(peer);
  }

  /** Whether to let Trystero act on a note. It throws if the note is no JSON. */
  private admits(note: string) {
    const { peerId, offer, answer } = JSON.parse(note);
    const [peer, known, at] = [
      this.peers.get(peerId),
      this.recentIntroductions(),
      performance.now(),
    ];
    if (this.isClosed || (peer && peer.silence < QUIET_MS)) return false;
    peer?.close();
    if (!known.has(peerId) && known.size >= MOST_INTRODUCTIONS) return false;
    known.set(peerId, {
      at,
      metAt: known.get(peerId)?.metAt ?? (offer || answer ? at : undefined),
    });
    return true;
  }

  private recentIntroductions() {
    for (const [id, { at }] of this.introductions)
      if (performance.now() - at > INTRODUCTION_LASTS_MS) this.introductions.delete(id);
    return this.introductions;
  }
}
