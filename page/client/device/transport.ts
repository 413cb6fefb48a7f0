// A host on this device: requests and connections, as messages to its worker.

import type { Progress } from "#protocol";
import { OWN_NAME } from "#ui/browser/site";
import type { Refusal } from "#ui/refusal";
import { Store } from "#ui/store";
import { askToKeep } from "./persistence";
import { openRooms } from "./rooms";
import { runner } from "./runner";
import type { AskOptions, Connection, Listener, Transport } from "../transport";

/** One byte past the largest file that the host takes, so that it can say so. */
const FILE_BYTES = 1_000_001;
const DRAWN_WITHIN_MS = 100; // A hidden tab draws nothing.

interface Reply {
  progress?: Progress;
  refusal?: Refusal;
  answer?: unknown;
  frame?: unknown;
}

interface Call {
  opening: object;
  isConnection?: boolean;
  isQuiet?: boolean;
  hear: (reply: Reply) => void;
  lost: (overran: boolean) => void;
}

/** Whatever is still open is made again after a restart. */
const calls: Map<number, Call> = new Map();
let lastId = 0;

export const rooms = openRooms(OWN_NAME);
/** `wanted` counts the times that something has had to wait for the host. */
export const hostStatus = new Store({ ...runner.status, wanted: 0 });

/** Whether the worker was there to take it. */
function post(id: number, message: object) {
  if (runner.status.ready) runner.worker?.postMessage(JSON.stringify({ id, ...message }));
  return runner.status.ready;
}

runner.on = {
  status() {
    const wasReady = hostStatus.value.ready;
    if (runner.status.ready && !wasReady) calls.forEach(({ opening }, id) => post(id, opening));
    hostStatus.set(runner.status);
  },
  message(text) {
    const message = JSON.parse(text);
    if (message.failed) runner.fail("crash", "");
    else calls.get(message.id)?.hear(message);
  },
  lost: (overran) => calls.forEach((call) => call.lost(overran)),
  isBusy: () => [...calls.values()].some(({ isConnection }) => !isConnection),
};

let sending = Promise.resolve();

/** A tap is drawn before the host hears of it, since the two share this device's processor. */
function say(id: number, frame: string | null) {
  const drawn = new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, DRAWN_WITHIN_MS);
  });
  sending = sending.then(() => drawn).then(() => void post(id, { type: "say", frame }));
}

function open(call: Call) {
  calls.set(++lastId, call);
  if (!post(lastId, call.opening) && !call.isQuiet)
    hostStatus.set({ wanted: hostStatus.value.wanted + 1 });
  return lastId;
}

function answerTo<T>(
  opening: object,
  { signal, onProgress, isQuiet }: AskOptions = {},
): Promise<T> {
  return new Promise((resolve, reject) => {
    let losses = 0;
    const refuse = (refusal: Refusal) => {
      calls.delete(id);
      reject(refusal);
    };
    const id = open({
      opening,
      isQuiet,
      hear({ progress, refusal, answer }) {
        if (progress) onProgress?.(progress);
        else if (refusal) refuse(refusal);
        else {
          calls.delete(id);
          resolve(answer as T);
        }
      },
      // It may be this very request that the worker cannot live through.
      lost(overran) {
        if (overran) refuse({ code: "too_large", reason: "slow" });
        else if (++losses > 1) refuse({ code: "busy" });
      },
    });
    const drop = () => calls.delete(id) && post(id, { type: "drop" });
    if (signal?.aborted) drop();
    signal?.addEventListener("abort", drop);
  });
}

const asBase64 = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject({ code: "unreadable" });
    reader.readAsDataURL(file);
  });

/** Whether a room out of a backup would open. */
export const isSound = (room: unknown): Promise<boolean> =>
  answerTo<boolean>({ type: "check_room", room }).catch(() => false);

function openConnection<F>(
  type: "connect" | "follow",
  code: string,
  token: string | null,
  listener: Listener<F>,
): Connection {
  const id = open({
    opening: { type, code, token },
    isConnection: true,
    hear: ({ frame, refusal }) => listener.frame((frame ?? { type: "error", ...refusal }) as F),
    lost: () => listener.down(false),
  });
  return {
    send(command) {
      if (runner.status.ready) say(id, JSON.stringify(command));
      return runner.status.ready;
    },
    close: () => {
      if (calls.delete(id)) say(id, null);
    },
  };
}

export const deviceTransport: Transport = {
  can: {
    invite: false,
    get save() {
      return runner.status.saving;
    },
  },
  async ask(tag, request, options) {
    // Not before there is something to lose, since some browsers ask their user.
    if (tag === "new_room" || tag === "score") askToKeep();
    const { file } = request as { file?: Blob };
    const encoded = file && { file: await asBase64(file.slice(0, FILE_BYTES)) };
    return answerTo({ type: "ask", request: { request: tag, ...request, ...encoded } }, options);
  },
  connect: (code, token, listener) => openConnection("connect", code, token, listener),
  follow: (code, token, listener) => openConnection("follow", code, token, listener),
  describe: async () => ({ addresses: [], rules: null, unreached: false }),
  discard: (code) => {
    if (runner.status.saving) rooms.discard(code).catch(() => {});
  },
};
