// Nostr relays, as one place to leave notes under a topic. A note goes through all that are up.

import { getRelays } from "@trystero-p2p/core";
import { createEvent, defaultRelayUrls, subscribe } from "@trystero-p2p/nostr";
import { meta } from "#ui/browser/site";

const USUAL_COUNT = 5;
const RETRY_MS = [250, 1000, 2000, 4000, 8000, 15_000, 30_000];
const ANSWER_MS = 8000;
/** A socket that has died in silence shows only when it is asked something. */
const CHECK_EVERY_MS = 45_000;
const NOTE_LENGTH = 32_000;
const NOTES_REMEMBERED = 10_000;

interface Subscriber {
  hear(note: string): void;
  /** Called each time that another relay has begun to listen. */
  ready?(): void;
}

interface Note {
  id: string;
  tags: string[][];
  content: string;
}

const topics: Map<string, Subscriber> = new Map();
const delivered: Set<string> = new Set();
const kindsOf = (topic: string): number[] => JSON.parse(subscribe("", topic))[2].kinds;

/** Returns whether it is new. */
function remember(ids: Set<string>, id: string) {
  if (ids.size > NOTES_REMEMBERED) ids.delete(ids.values().next().value as string);
  return !ids.has(id) && Boolean(ids.add(id));
}

class Relay {
  isWorking = false;
  private socket: WebSocket | null = null;
  private failures = 0;
  private timer = 0;
  private readonly seen: Set<string> = new Set();
  private asked: string[] = [];
  private confirmed: string[] = [];

  constructor(private readonly url: string) {}

  /** Brings it into line with the topics. With none, it hangs up. */
  update() {
    if (!topics.size) return this.close();
    if (!this.socket) return this.open();
    this.asked = [...topics.keys()];
    const kinds = [...new Set(this.asked.flatMap(kindsOf))];
    // No `since`, which would lose notes from a device whose clock is behind.
    if (this.send(JSON.stringify(["REQ", "99", { kinds, "#x": this.asked, limit: 0 }])))
      this.after(ANSWER_MS, () => this.lost());
  }

  send(text: string) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket?.send(text);
    return isOpen;
  }

  open() {
    this.close();
    if (!topics.size) return;
    const socket = (this.socket = new WebSocket(this.url));
    socket.onopen = () => this.update();
    socket.onclose = () => this.lost();
    socket.onmessage = ({ data }) => {
      try {
        if (data.length < NOTE_LENGTH) this.read(JSON.parse(data));
      } catch {
        // A relay is a stranger's, and may send anything.
      }
    };
    this.after(ANSWER_MS, () => this.lost());
  }

  private read([type, , detail, why]: [string, string, never, string?]) {
    if (type === "EVENT") this.deliver(detail);
    else if (type === "OK") this.isWorking = detail || Boolean(why?.startsWith("duplicate"));
    else if (type === "CLOSED") this.lost();
    else if (type === "EOSE") {
      const fresh = this.asked.filter((topic) => !this.confirmed.includes(topic));
      [this.confirmed, this.failures] = [this.asked, 0];
      this.isWorking ||= fresh.length > 0;
      this.after(CHECK_EVERY_MS, () => this.update());
      for (const topic of fresh) topics.get(topic)?.ready?.();
    }
  }

  /** Some relays repeat old notes to each new request, whatever its limit. */
  private deliver({ id, tags, content }: Note) {
    const [, topic = ""] = tags.find(([tag]) => tag === "x") ?? [];
    if (remember(this.seen, id) && this.confirmed.includes(topic) && remember(delivered, id))
      topics.get(topic)?.hear(String(content));
  }

  private lost() {
    this.close();
    this.after(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)], () => this.open());
  }

  private close() {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket?.close();
    [this.socket, this.isWorking, this.confirmed] = [null, false, []];
  }

  private after(wait: number, then: () => void) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, wait);
  }
}

const chosen = meta("relays").split(" ").filter(Boolean);
const relays = (
  chosen.length ? chosen : getRelays({ appId: "ninetynine" }, defaultRelayUrls, USUAL_COUNT, true)
).map((url) => new Relay(url));

let updating = 0;

function updateSoon() {
  clearTimeout(updating);
  updating = window.setTimeout(() => relays.forEach((relay) => relay.update()));
}

/** Returns the way to stop. */
export function listenTo(topic: string, subscriber: Subscriber) {
  topics.set(topic, subscriber);
  updateSoon();
  return () => {
    if (topics.get(topic) === subscriber) topics.delete(topic);
    updateSoon();
  };
}

export async function publish(topic: string, note: string) {
  const event = await createEvent(topic, note);
  for (const relay of relays) relay.send(event);
}

export const isAnyRelayWorking = () => relays.some(({ isWorking }) => isWorking);

/** After a sleep or a change of network, the old sockets may look open and be dead. */
export const reconnectRelays = () => relays.forEach((relay) => relay.open());
