// Keeps a door open for each table or gathering that this device runs for others.

import { invitationOf } from "#ui/browser/codes";
import { route } from "#ui/browser/route";
import type { Door } from "./door";
import { runner } from "../device/runner";
import { lend } from "../device/tabs";
import { hostStatus, rooms } from "../device/transport";
import { awaited } from "../history/awaited";
import { isOnDevice } from "../host";
import { noteGone } from "../hosted";
import { keepPlace } from "../storage/places";
import { recall, watchSaved } from "../storage/saved";
import type { Hosted } from "../storage/types";

const DAY_MS = 24 * 3600 * 1000;
/** Since its host was last there. A class is never erased unasked. */
const DAYS_OPEN = { table: 30, group: 400, party: 30, class: Infinity };
/** The latest. An older one opens again when its host goes to it. */
const MOST_DOORS = 20;
/** The door of what has just been deleted stays open, so that its guests can be told. */
const FAREWELL_MS = 600_000;
const LOOK_EVERY_MS = 1000;

const doors: Map<string, Door> = new Map();
let lending: AbortController | undefined;
let loading: Promise<typeof import("./door")> | undefined;

const hasExpired = ({ kind, at, isAGroups }: Hosted) =>
  Date.now() - at > DAYS_OPEN[isAGroups ? "group" : kind] * DAY_MS;
/** A host that is not saving has none of the saved ones, and must not say that they are gone. */
const inThisStore = () =>
  recall("hosted").filter(({ isUnsaved }) => !isUnsaved === runner.status.saving);
const stillOpen = () => inThisStore().filter(({ isGone }) => !isGone);
const isWanted = ({ isGone, at }: Hosted) => !isGone || Date.now() - at < FAREWELL_MS;
const wanted = () =>
  runner.status.isOwn ? inThisStore().filter(isWanted).slice(0, MOST_DOORS) : [];

async function align() {
  if (wanted().length && !lending) lend(runner, (lending = new AbortController()).signal);
  if (!wanted().length) {
    lending?.abort();
    lending = undefined;
    if (!doors.size) return;
  }
  const { Door } = await (loading ??= import("./door"));
  const codes = wanted().map(({ code }) => code);
  for (const [code, door] of doors) if (!codes.includes(code) && doors.delete(code)) door.close();
  for (const code of codes) if (!doors.has(code)) doors.set(code, new Door(code));
}

function noteObstacles() {
  const obstacles = Object.fromEntries([...doors].map(([code, door]) => [code, door.obstacle]));
  const isNews = JSON.stringify(obstacles) !== JSON.stringify(runner.status.obstacles);
  if (runner.status.isOwn && isNews) runner.note({ obstacles });
}

/** Shuts the doors of what has been deleted, and erases what has long gone unused. */
async function tidy() {
  const inUse = [route.value.code, ...awaited().map(({ code }) => code)].map(invitationOf);
  for (const hosted of stillOpen()) {
    const { code } = hosted;
    if (hasExpired(hosted) && !runner.status.guests && !inUse.includes(code))
      await rooms.discard(code);
    if (!(await rooms.holds(code))) noteGone(code);
  }
}

function follow() {
  const { code } = route.value;
  if (stillOpen().some((each) => each.code === invitationOf(code)))
    keepPlace("hosted", invitationOf(code), { at: Date.now() });
  if (!code || isOnDevice(code) || stillOpen().length) runner.startOnce();
  if (runner.status.ready && runner.status.saving) tidy().catch(() => {});
  align();
}

/** From now on. It also starts this device's host, unless its owner is only someone's guest. */
export function keepHosting() {
  let last = runner.status;
  hostStatus.watch(() => {
    const [was, { ready, isOwn, saving }] = [last, (last = runner.status)];
    if (isOwn !== was.isOwn || saving !== was.saving) align();
    if (ready === was.ready) return;
    doors.forEach((door) => door.pulse());
    if (ready) follow();
  });
  watchSaved("hosted", align);
  route.watch(follow);
  setInterval(noteObstacles, LOOK_EVERY_MS);
  follow();
}
