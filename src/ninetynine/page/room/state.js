// The one place that holds what the page knows of its room, and the only way to act on it.
import { connect } from "../host/host.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/route.js";
import { told } from "../lib/site.js";
import { Store } from "../lib/store.js";
import { holdTap } from "../lib/taps.js";
import { leaveAsTyped } from "../lib/text.js";
import { stuckIn } from "../table/drama.js";
import { announce, forgetSecrets, notify } from "../controls/notices.js";
import { refusalWords } from "../words/refusals.js";
import { fateOfMove, highlight, unseenEvents } from "./catching-up.js";
import { Holding } from "./holding.js";
import { tellChange, tellReaction, tellReturn, tellStuck } from "./news.js";
import { abandon, noteGames } from "../history/awaited.js";
import { childAt, forgetRoom, isOpenToOthers, noteRoom, throwAway } from "./tickets.js";

const LOG_LENGTH = 200;
const REACTION_MS = 2500;
const PLACE_IS_LOST = ["bad_token", "removed", "unknown_room", "room_expired"];
/** The host takes these only once, so their controls need not wait. */
const NAME_THEIR_TURN = ["move", "call", "predict"];
const FINAL = [...PLACE_IS_LOST, "room_damaged", "replaced", "too_many_onlookers", "wrong_kind"];
const BARS_ONLOOKERS = ["room_locked", "nobody_here"];

/** @type {RoomState} */
// prettier-ignore
const OUTSIDE = {
  link: "connecting", shutOut: null, seq: 0, phase: "lobby", seat: null, you: null, view: null,
  room: null, sheet: null, here: [], log: [], latest: [], pending: null, deadline: null,
  playedHere: null, hint: null, pin: null, reactions: {}, stuck: null, practice: [], marked: null,
  predicting: null,
};

export const roomState = new Store(OUTSIDE);
const holding = new Holding(roomState, {
  take: takeState,
  tell: (stuck, frame) =>
    tellStuck(/** @type {InRoom} */ (roomState.value), stuck, frame.timed_out),
});
export const skipWait = () => holding.release();
/** @type {RoomLine | null} */
let connection = null;
/** @type {((value: null) => void)[]} */
const pongs = [];
let movedSeq = 0;
let leaving = false;
let comeInAgain = () => {};

/** Returns the way out again. @param {string} code @param {string | null} token @param {() => void} again */
export function enter(code, token, again) {
  comeInAgain = again;
  /** What the host last said, which may be ahead of what is on show. */
  let latest = /** @type {Parameters<typeof noteGames>[0]} */ ({});
  /** @param {Frame} frame */
  function hear(frame) {
    if (frame.type === "error") return refused(code, token, frame);
    if (frame.type === "state" && token) {
      const isNews = frame.room || frame.view?.out.length !== latest.view?.out.length;
      latest = { ...latest, ...frame };
      if (isNews) noteGames(latest, token, Boolean(childAt(code)));
    }
    receive(frame);
  }
  const own = (connection = connect(code, token, {
    frame: hear,
    down: (blocked) => (
      stopWaiting(),
      roomState.set({ link: blocked ? "blocked" : "reconnecting" })
    ),
  }));
  return () => {
    own.close();
    stopWaiting();
    holding.drop();
    leaving = false;
    forgetSecrets();
    roomState.set(OUTSIDE);
  };
}

/** @template {keyof Commands} K @param {K} type @param {Commands[K]} [fields] */
export function send(type, fields) {
  if (type !== "react") holding.release(true);
  const sent = roomState.value.link === "open" && connection?.send({ type, ...fields });
  if (!sent) notify(t("link.not_sent"));
  else if (!NAME_THEIR_TURN.includes(type)) holdTap(dealtWith);
  return sent;
}

/** A host answers in order, so its pong follows whatever was sent before the ping. */
const dealtWith = () =>
  new Promise((resolve) => (pongs.push(resolve), connection?.send({ type: "ping" })));
const stopWaiting = () => pongs.splice(0).forEach((resolve) => resolve(null));

/** For whoever is waiting to see whether something that they sent is taken. */
export const refusals = new Store({ latest: /** @type {Refusal | null} */ (null) });

/** Shown at once, and taken back if the server refuses it. @param {Move} move */
export function play(move) {
  const { seq, pending, stuck } = roomState.value;
  if (!pending && !stuck && send("move", { seq, move: move.move }))
    roomState.set({ pending: { seq, move } });
}

/**
 * A seat is forgotten only once it has been given up. A game that nobody else can reach just goes,
 * which works even when there is no room to store anything.
 * @param {string} code
 */
export function leave(code) {
  abandon(code);
  if (isOpenToOthers(code)) return void (leaving = Boolean(send("leave")));
  connection?.close();
  go("", true);
  throwAway(code);
}

/** Once this device has taken over a seat, the place that it had while waiting is given up. */
export function changeSeat() {
  if (roomState.value.you !== null) connection?.send({ type: "leave" });
  connection?.close();
  comeInAgain();
}

export const forgetPin = () => roomState.set({ pin: null });

/** @param {Frame} frame */
function receive(frame) {
  if (frame.type === "state") holding.arrive({ frame, at: performance.now() });
  else if (frame.type === "pong") pongs.shift()?.(null);
  else if (frame.type === "presence") roomState.set({ here: frame.here });
  else if (frame.type === "hint" && frame.seq >= movedSeq) roomState.set({ hint: frame });
  else if (frame.type === "marked") roomState.set({ marked: frame });
  else if (frame.type === "pin") roomState.set({ pin: frame });
  else if (frame.type === "reaction") showReaction(frame);
}

/** @param {import("./holding.js").Arrival} arrival @param {number} [shown] how many of its events have had their moment */
function takeState({ frame, at }, shown = 0) {
  if (frame.build && frame.build !== told("build")) return location.reload(); // The server was upgraded.
  const before = roomState.value;
  const { seq, phase, seat, view, recent } = frame;
  // Whoever was ahead when a challenge was given up, nobody has won it.
  const gaveUp = frame.room?.outcome?.stopped && (frame.room.day || frame.room.rival);
  const events = gaveUp ? [] : frame.events;
  if (gaveUp && frame.events.length) announce(t("results.gave_up"));
  const { room = before.room, sheet = before.sheet, you = before.you, here = before.here } = frame;
  const moved = Boolean(before.pending && frame.moved_seq > before.pending.seq);
  const unseen = unseenEvents(before.log, recent && seq !== before.seq ? recent : []);
  const missed = before.room ? unseen.events : [];
  const newGame = events[0]?.type === "dealt";
  if (view?.seat !== before.view?.seat) forgetSecrets();
  if (frame.room) leaveAsTyped(frame.room.members.map(({ name }) => name));
  roomState.set({
    ...{ seq, phase, seat, view, room, sheet, you, here },
    link: recent ? "open" : before.link,
    log: [...(newGame ? [] : before.log), ...unseen.events, ...events].slice(-LOG_LENGTH),
    latest: events.length
      ? events.slice(Number(shown > 0))
      : missed.length
        ? highlight(missed)
        : before.latest,
    practice: frame.practice ?? [],
    predicting: frame.predicting ?? null,
    playedHere: moved ? before.seat : null,
    pending: moved || recent ? null : before.pending,
    deadline: frame.seconds_left === undefined ? null : at + 1000 * frame.seconds_left,
    hint: before.hint && before.hint.seq >= frame.moved_seq ? before.hint : null,
  });
  movedSeq = frame.moved_seq;

  const now = /** @type {InRoom} */ (roomState.value);
  if (frame.room || view?.round !== before.view?.round) noteRoom(now);
  if (recent && before.pending) {
    notify(t(fateOfMove(before.pending.move, moved, unseen, now.room.options.clock > 0)));
  }
  if (recent && before.room) tellReturn(now, missed);
  tellChange(before, now, events, frame.timed_out, shown);
  const missedFold =
    missed.length > 0 &&
    phase === "playing" &&
    view?.legal.length === 0 &&
    stuckIn(now.latest, [], view.lives);
  if (missedFold) holding.show(missedFold);
}

/** @param {ReactionFrame} frame */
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

/** @param {string} code @param {string | null} token @param {Refusal} refusal */
function refused(code, token, refusal) {
  if (PLACE_IS_LOST.includes(refusal.code)) forgetRoom(code, token);
  if (leaving && PLACE_IS_LOST.includes(refusal.code)) {
    go("");
  } else if (FINAL.includes(refusal.code) || (!token && BARS_ONLOOKERS.includes(refusal.code))) {
    connection?.close();
    roomState.set({ shutOut: refusal });
  } else {
    if (roomState.value.link === "open") roomState.set({ pending: null });
    stopWaiting(); // The ping may be what was refused.
    refusals.set({ latest: refusal });
    if (refusal.code !== "stale") notify(refusalWords(refusal));
  }
}
