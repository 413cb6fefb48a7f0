// Getting a place in a room, and remembering it on this device.

import type { Look } from "#protocol";
import { newKey } from "#ui/browser/files";
import { route } from "#ui/browser/route";
import { IS_APP } from "#ui/browser/site";
import { keepGiven, ownLook } from "#ui/faces/looks";
import { prefs } from "#ui/prefs";
import { abandon, awaited } from "./history/awaited";
import { hostOf, isOnDevice, isPrivate, openShared, ownHost } from "./host";
import type { InRoom, RoomState } from "./session/state";
import { forgetLastView } from "./storage/last-views";
import { noteDeleted } from "./storage/deleted";
import { forgetPlace, keepPlace, placeIn } from "./storage/places";
import { recall, useSaved } from "./storage/saved";
import type { TablePlace } from "./storage/types";
import type { Asks } from "./transport";

const FINISHED_KEPT = 30;
const DAY_MS = 24 * 3600 * 1000;
/** As long as a server keeps an idle table. Others may keep one going, so its seat stays saved. */
const [DAYS_LISTED, DAYS_FOR_A_CHILD] = [7, 1];

/** Unsaved games are listed apart, so that the saved ones are not taken for lost. */
const list = () => (ownHost.saves ? "tickets" : "unsaved-tickets");

/** Newest first. */
const places = () => recall(list());

export const placeAt = (code: string) => placeIn(list(), code);

/** Tables with other people come first, and finished games on this device last. */
const rankOf = ({ closed, company, over, isOnTurn }: TablePlace) =>
  closed || company?.length === 0 ? (over ? 2 : 1) : -Number(Boolean(isOnTurn));

const ranked = (all: TablePlace[]) => [...all].sort((a, b) => rankOf(a) - rankOf(b));

const keep = (code: string, changes: Partial<TablePlace>) =>
  keepPlace(list(), code, { ...changes, at: Date.now() });

/** Codes are used again, so it takes the token too. */
export const tableId = ({ code, token = "" }: { code: string; token?: string }) =>
  `${code} ${token.slice(0, 4)}`;

/**
 * Lets go of this device's own tables, once their games are over and in the history. Nothing else
 * is dropped.
 */
export function tidyTables() {
  const isOwn = ({ code, closed }: TablePlace) => closed || isPrivate(code);
  const old = places()
    .filter((place) => isOwn(place) && place.over)
    .slice(FINISHED_KEPT);
  const isDone = ({ code, child, over, unwanted }: TablePlace) =>
    unwanted || (child && over) || old.some((place) => place.code === code);
  const needed = [route.value.code, ...awaited().map(({ code }) => code)];
  const done = places().filter((place) => isDone(place) && !needed.includes(place.code));
  for (const { code, token, closed, over } of done) {
    if (over && isPrivate(code)) noteDeleted([tableId({ code, token })]);
    if (token && (closed || isPrivate(code))) hostOf(code).discard?.(code, token);
    forgetRoom(code, token ?? null);
  }
}

/** Throws away a table that this device has to itself. */
export function throwAway(code: string) {
  abandon(code);
  keep(code, { unwanted: true });
  tidyTables();
}

/** Whether other devices are meant to join, and so need a code. */
export const isOpenToOthers = (code: string) => !isPrivate(code) && !placeAt(code)?.closed;

export const childAt = (code: string) => placeAt(code)?.child;

export const tokenFor = (code: string) => placeAt(code)?.token ?? null;

/** Leaves alone a newer seat in the same room. */
export function forgetRoom(code: string, token: string | null) {
  if (tokenFor(code) !== token) return;
  forgetPlace(list(), code);
  forgetLastView(code);
}

/** It does not count as a visit. */
export function noteTurn(code: string, isOnTurn: boolean) {
  if (Boolean(placeAt(code)?.isOnTurn) === isOnTurn || !tokenFor(code)) return;
  keepPlace(list(), code, { isOnTurn, ...(isOnTurn && { over: false }) });
}

export const hasMove = ({ room, view }: RoomState) => Boolean(view?.legal.length && !room?.paused);

export function noteRoom(state: InRoom) {
  const { room, you, phase, view } = state;
  const others = room.members.filter(({ id, bot }) => id !== you && !bot);
  const seen = {
    company: others.map(({ name }) => name),
    round: view?.round,
    over: phase === "over",
    isOnTurn: hasMove(state),
  };
  if (you !== null && tokenFor(room.code)) keep(room.code, seen);
}

/** The tables that this device has a place at. */
export function tables() {
  const lasts = ({ code, at, child }: TablePlace) =>
    isOnDevice(code) ? IS_APP : Date.now() - at < (child ? DAYS_FOR_A_CHILD : DAYS_LISTED) * DAY_MS;
  return ranked(places().filter((place) => place.token && !place.unwanted && lasts(place)));
}

export function useTables() {
  useSaved(list());
  return tables();
}

export async function createRoom(
  room: Asks<"new_room">,
  kind: Pick<TablePlace, "closed" | "child" | "level" | "aimed" | "deal" | "follows"> = {
    closed: false,
  },
) {
  const looks = room.looks ?? [ownLook()];
  const request = { ...room, looks };
  const { code, token } = await (kind.closed
    ? ownHost.ask("new_room", request)
    : openShared("new_room", request, { kind: "table", name: room.name?.trim() ?? "" }));
  keep(code, { token, ...kind });
  if (!kind.child) keepGiven(looks);
  return code;
}

export async function takeSeat(code: string, who: Joiner) {
  // The key is kept before asking, so a second tap, tab or try is given the same seat. Taking over
  // a seat has a key of its own, since this device may have a place here already.
  const slot = "pin" in who ? "pinKey" : "key";
  const key = placeAt(code)?.[slot] ?? newKey();
  keep(code, { [slot]: key });
  const { token } = await hostOf(code).ask("new_seat", { code, ...who, key });
  keep(code, { key, token, pinKey: undefined });
  rememberJoiner(who);
}

/** Someone new, or someone taking over a place with the number that its host was shown. */
export type Joiner = { name: string; look: Look } | { pin: string };

/** So that the next form is filled in already. */
export function rememberJoiner(who: Joiner) {
  if ("pin" in who) return;
  prefs.set({ name: who.name.trim() });
  keepGiven([who.look]);
}
