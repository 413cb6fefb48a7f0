// The host, when it is on this device: requests and rooms, as messages to its worker.
import { OWN_NAME } from "../lib/site.js";
import { Store } from "../lib/store.js";
import { Rooms } from "./rooms.js";
import { runner } from "./runner.js";
import { askToKeep } from "./storage.js";

/** One byte past the largest file that the host takes, so that it can say so. */
const FILE_BYTES = 1_000_001;
const DRAWN_WITHIN_MS = 100; // A hidden tab draws nothing.

/** @typedef {{opening: object, isRoom?: boolean, isQuiet?: boolean, hear: (message: any) => void, lost: (overran: boolean) => void}} Call */

/** Whatever is still open is made again after a restart. @type {Map<number, Call>} */
const calls = new Map();
let lastId = 0;

export const rooms = new Rooms(OWN_NAME);
/** `wanted` counts the times that something has had to wait for the host. */
export const hostStatus = new Store({ ...runner.status, wanted: 0 });

/** @param {number} id @param {object} message */
const post = (id, message) =>
  runner.status.ready && (runner.worker?.postMessage(JSON.stringify({ id, ...message })), true);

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
  isBusy: () => [...calls.values()].some(({ isRoom }) => !isRoom),
};

let saying = Promise.resolve();

/**
 * A tap is drawn before the host hears of it, since the two share this device's processor.
 * @param {number} id @param {string | null} frame
 */
function say(id, frame) {
  const drawn = new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, DRAWN_WITHIN_MS);
  });
  saying = saying.then(() => drawn).then(() => void post(id, { type: "say", frame }));
}

/** @param {Call} call */
function open(call) {
  calls.set(++lastId, call);
  if (!post(lastId, call.opening) && !call.isQuiet)
    hostStatus.set({ wanted: hostStatus.value.wanted + 1 });
  return lastId;
}

/** @param {object} opening @param {Waiting} [waiting] @returns {Promise<any>} */
function answerTo(opening, { signal, onProgress, isQuiet } = {}) {
  return new Promise((resolve, reject) => {
    let losses = 0;
    /** @param {Refusal} refusal */
    const refuse = (refusal) => (calls.delete(id), reject(refusal));
    const id = open({
      opening,
      isQuiet,
      hear({ progress, refusal, answer }) {
        if (progress) onProgress?.(progress);
        else if (refusal) refuse(refusal);
        else (calls.delete(id), resolve(answer));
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

/** @param {Blob} file @returns {Promise<string>} */
const asBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject({ code: "unreadable" });
    reader.readAsDataURL(file);
  });

/** Whether a room out of a backup would open. @param {unknown} room @returns {Promise<boolean>} */
export const isSound = (room) => answerTo({ type: "check_room", room }).catch(() => false);

/** @type {HostDoor} */
export const door = {
  can: {
    invite: false,
    get save() {
      return runner.status.saving;
    },
  },
  describe: async () => ({ addresses: [], rules: null, unreached: false }),
  discard: (code) => void (runner.status.saving && rooms.discard(code).catch(() => {})),

  async ask(kind, asked, waiting) {
    // Not before there is something to lose, since some browsers ask their user.
    if (kind === "new_room" || kind === "score") askToKeep();
    const file = "file" in asked ? { file: await asBase64(asked.file.slice(0, FILE_BYTES)) } : {};
    return answerTo({ type: "ask", request: { request: kind, ...asked, ...file } }, waiting);
  },

  connect(code, token, on) {
    const id = open({
      opening: { type: "connect", code, token },
      isRoom: true,
      hear: ({ frame, refusal }) => on.frame(frame ?? { type: "error", ...refusal }),
      lost: () => on.down(false),
    });
    return {
      send: (frame) => runner.status.ready && (say(id, JSON.stringify(frame)), true),
      close: () => void (calls.delete(id) && say(id, null)),
    };
  },
};
