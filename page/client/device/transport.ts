// A host on this device: requests and connections, as messages to its worker.

import { isSecret } from "#ui/browser/codes";
import { route } from "#ui/browser/route";
import { OWN_NAME } from "#ui/browser/site";
import { Store } from "#ui/store";
import { withHeadStart } from "./head-start";
import { askToKeep } from "./persistence";
import { openRooms } from "./rooms";
import { runner } from "./runner";
import { Calls } from "../calls";
import type { Reach, Transport } from "../transport";

const DRAWN_WITHIN_MS = 100; // A hidden tab draws nothing.

export const rooms = openRooms(OWN_NAME);
/** `wanted` counts the times that something has had to wait for the host. */
export const hostStatus = new Store({ ...runner.status, wanted: 0 });
const reach = new Store<Reach>({ obstacle: null, isAnswering: true, name: "", stoppedAt: null });

const calls = new Calls({
  isUp: () => runner.status.ready,
  post: (text) => runner.post({ page: "", text }),
  wanted(isQuiet) {
    runner.startOnce();
    if (!isQuiet) hostStatus.set({ wanted: hostStatus.value.wanted + 1 });
  },
  // A tap is drawn before the host hears of it, since the two share this device's processor.
  beforeSaying: () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, DRAWN_WITHIN_MS);
    }),
});

function noteObstacle() {
  const obstacle = runner.status.obstacles[route.value.code] ?? null;
  if (obstacle !== reach.value.obstacle) reach.set({ obstacle });
}
route.watch(noteObstacle);

runner.on = {
  status() {
    if (runner.status.ready && !hostStatus.value.ready) calls.resume();
    noteObstacle();
    hostStatus.set(runner.status);
  },
  message(text) {
    const reply = JSON.parse(text);
    if (reply.failed) runner.fail("crash", "");
    else calls.hear(reply);
  },
  lost(overran) {
    if (overran) calls.refuseRequests({ code: "too_large", reason: "slow" });
    calls.repeatRequestsOnce();
    calls.suspend();
  },
  isBusy: () => calls.isAsking,
};

/** Whether a room out of a backup would open. */
export const isSound = (room: unknown): Promise<boolean> =>
  calls.answerTo<boolean>({ type: "check_room", room }).catch(() => false);

export const deviceTransport: Transport = {
  get saves() {
    return runner.status.saving;
  },
  reach,
  ask(tag, request, options) {
    // Not before there is something to lose, since some browsers ask their user.
    if (["new_room", "new_gathering", "score"].includes(tag)) askToKeep();
    return calls.ask(tag, request, options);
  },
  connect(code, token, listener) {
    // At a table with guests, the game may have gone on in another tab.
    if (!token || isSecret(code) || !runner.status.saving)
      return calls.connect(code, token, listener);
    const isStarting = !runner.status.ready && !runner.status.trouble;
    return withHeadStart({ code, token, isStarting }, listener, (own) =>
      calls.connect(code, token, own),
    );
  },
  follow: calls.follow,
  async close(code) {
    await calls.answerTo({ type: "close", code });
    if (runner.status.saving) await rooms.discard(code);
  },
  discard: (code) => {
    if (runner.status.saving) rooms.discard(code).catch(() => {});
  },
};
