// The one place that holds what the page knows of its room, and the only way to act on it.
import { t } from "../lib/i18n.js";
import { Store } from "../lib/store.js";
import { notify } from "../parts/notices.js";
import { refusalWords } from "../words/rules.js";
import { Connection } from "./connection.js";
import { tellChange, tellReaction } from "./news.js";
import { forgetRoom } from "./tickets.js";

const LOG_LENGTH = 200;
const REACTION_MS = 2500;
const PLACE_IS_LOST = ["bad_token", "removed", "unknown_room", "room_expired"];
const FINAL = [...PLACE_IS_LOST, "room_damaged", "replaced", "too_many_onlookers"];
const BUILD = document.querySelector("meta[name=build]")?.getAttribute("content");

/** @type {RoomState} */
// prettier-ignore
const OUTSIDE = {
  link: "connecting", shutOut: null, seq: 0, phase: "lobby", seat: null, you: null, view: null,
  room: null, sheet: null, here: [], log: [], latest: [], pending: null, deadline: null,
  playedHere: null, hint: null, pin: null, reactions: {},
};

export const roomState = new Store(OUTSIDE);
/** @type {Connection | null} */
let connection = null;

/** Returns the way out again. @param {string} code @param {string | null} token */
export function enter(code, token) {
  const own = (connection = new Connection(code, token, {
    frame: (frame) => (frame.type === "error" ? refused(code, frame) : receive(frame)),
    down: (blocked) => roomState.set({ link: blocked ? "blocked" : "reconnecting" }),
  }));
  return () => {
    own.close();
    roomState.set(OUTSIDE);
  };
}

/** @param {string} type @param {object} [fields] */
export function send(type, fields) {
  const sent = roomState.value.link === "open" && connection?.send({ type, ...fields });
  if (!sent) notify(t("link.not_sent"));
  return sent;
}

/** Shown at once, and taken back if the server refuses it. @param {Move} move */
export function play(move) {
  const { seq, pending } = roomState.value;
  if (!pending && send("move", { seq, move: move.move })) roomState.set({ pending: { seq, move } });
}

/** @param {any} frame */
function receive(frame) {
  if (frame.type === "state") takeState(frame);
  else if (frame.type === "presence") roomState.set({ here: frame.here });
  else if (frame.type === "hint") roomState.set({ hint: frame });
  else if (frame.type === "pin") roomState.set({ pin: frame });
  else if (frame.type === "reaction") showReaction(frame);
}

/** @param {any} frame */
function takeState(frame) {
  if (frame.build && frame.build !== BUILD) return location.reload(); // The server was upgraded.
  const before = roomState.value;
  const { seq, phase, seat, view, events, recent } = frame;
  const { room = before.room, sheet = before.sheet, you = before.you, here = before.here } = frame;
  const newGame = events[0]?.type === "dealt";
  const kept = recent && seq !== before.seq ? recent : newGame ? [] : before.log;
  const moved = before.pending && frame.moved_seq > before.pending.seq;
  if (recent && before.pending)
    notify(t(wasMade(before, frame) ? "link.was_played" : "link.not_played"));
  roomState.set({
    ...{ seq, phase, seat, view, room, sheet, you, here, link: "open" },
    log: [...kept, ...events].slice(-LOG_LENGTH),
    latest: events.length ? events : before.latest,
    playedHere: moved ? before.seat : null,
    pending: moved || recent ? null : before.pending,
    deadline: "seconds_left" in frame ? performance.now() + 1000 * frame.seconds_left : null,
    hint: before.hint && before.hint.seq >= frame.moved_seq ? before.hint : null,
  });
  tellChange(before, /** @type {InRoom} */ (roomState.value), events, frame.timed_out);
}

/** Whether the move that was in the air when the connection dropped landed. @param {RoomState} before @param {any} frame */
function wasMade({ pending, seat }, frame) {
  if (!pending || frame.moved_seq <= pending.seq) return false;
  /** @param {any} event */
  const isIt = (event) => event.seat === seat && event.card === pending.move.card;
  return frame.recent.some(isIt) || !frame.recent.length;
}

/** @param {{member: number, reaction: string}} frame */
function showReaction(frame) {
  // One at a time from each person, so that nobody can flood a screen reader.
  if (frame.member in roomState.value.reactions) return;
  roomState.set({ reactions: { ...roomState.value.reactions, [frame.member]: frame } });
  tellReaction(roomState.value, frame.member, frame.reaction);
  setTimeout(() => {
    const { [frame.member]: shown, ...reactions } = roomState.value.reactions;
    if (shown === frame) roomState.set({ reactions });
  }, REACTION_MS);
}

/** @param {string} code @param {Refusal} refusal */
function refused(code, refusal) {
  if (PLACE_IS_LOST.includes(refusal.code)) forgetRoom(code);
  if (FINAL.includes(refusal.code)) {
    connection?.close();
    roomState.set({ shutOut: refusal });
  } else {
    if (roomState.value.link === "open") roomState.set({ pending: null });
    if (refusal.code !== "stale") notify(refusalWords(refusal));
  }
}
