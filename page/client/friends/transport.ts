// A host on a friend's device. Its code is fetched, and relays contacted, only once it is wanted.

import { Store } from "#ui/store";
import type { Visit } from "./visit";
import { Calls, UNANSWERED } from "../calls";
import { collect } from "../history/collect";
import { placeIn } from "../storage/places";
import type { Connection, Reach, Transport } from "../transport";

/** Long enough to collect a game that has just ended. */
const LINGERS_MS = 45_000;
const NO_CONNECTION: Connection = { send: () => false, close() {} };

function friendAt(invitation: string): Transport {
  const name = placeIn("visited", invitation)?.name ?? "";
  const reach = new Store<Reach>({
    obstacle: "finding",
    isAnswering: false,
    name,
    stoppedAt: null,
  });
  let visit: Visit | undefined;
  let [screens, leaving] = [0, 0];

  function leaveIfIdle() {
    if (screens || calls.count) return void stay();
    visit?.close();
    visit = undefined;
  }
  async function stay() {
    clearTimeout(leaving);
    leaving = window.setTimeout(leaveIfIdle, LINGERS_MS);
    try {
      const { Visit } = await import("./visit");
      visit ??= new Visit(invitation, calls, reach);
    } catch {
      reach.set({ obstacle: "no_relay" });
      calls.refuseRequests(UNANSWERED);
    }
  }
  const calls: Calls = new Calls({
    isUp: () => Boolean(visit?.isUp),
    post: (text) => visit?.post(text),
    wanted: stay,
  });
  // A game may have ended while this device was away.
  let wasAnswering = false;
  reach.watch(() => {
    if (reach.value.isAnswering && !wasAnswering) collect(true);
    wasAnswering = reach.value.isAnswering;
  });
  /** A gathering names its guests' tables, and may name only its own. */
  const isOwn = (code: string) => code.startsWith(invitation);

  return {
    saves: true,
    reach,
    visit() {
      screens++;
      if (visit) visit.tryAgain();
      stay();
      return () => void screens--;
    },
    async ask(tag, request, options) {
      stay();
      // Nothing waits in the background for a host that may be gone for good.
      if (options?.isQuiet && !visit?.isUp) throw UNANSWERED;
      return calls.ask(tag, request, options);
    },
    connect: (code, ...rest) => (isOwn(code) ? calls.connect(code, ...rest) : NO_CONNECTION),
    follow: calls.follow,
  };
}

const friends: Map<string, Transport> = new Map();

export function friendsTransport(invitation: string) {
  if (!friends.has(invitation)) friends.set(invitation, friendAt(invitation));
  return friends.get(invitation) as Transport;
}
