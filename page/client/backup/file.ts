// Reading a backup. Nothing is changed until all of it has been checked.

import { IS_APP } from "#ui/browser/site";
import { isClassFile, type ClassFile } from "../class-files";
import type { WholeRoom } from "../device/rooms";
import type { SavedGame } from "../history/games";
import { isSavedGame } from "../storage/checks";
import { MERGES, type Check } from "../storage/merges";
import { backedUpKeys, type BackedUpKey, type Saved } from "../storage/registry";
import { isObject, whole } from "../storage/shapes";

export const KIND = "ninetynine backup";
export const FORMAT = 3;
const MOST_BYTES = 400_000_000;

/** Only a host on this device has games in progress here. */
export const deviceRooms = async () => (IS_APP ? import("../device/device-rooms") : undefined);

const refusal = (reason: string) => ({ code: "bad_backup", reason });

async function parse(file: Blob) {
  if (file.size > MOST_BYTES) throw { code: "too_large" };
  const contents = await file.text().catch(() => Promise.reject({ code: "unreadable" }));
  let backup: unknown;
  try {
    backup = JSON.parse(contents);
  } catch {
    throw refusal(contents.slice(0, 100).includes(KIND) ? "damaged" : "not_a_backup");
  }
  if (!isObject(backup) || backup.kind !== KIND) throw refusal("not_a_backup");
  if (Number(backup.format) > FORMAT) throw refusal("newer");
  if (!whole(1, FORMAT)(backup.format)) throw refusal("damaged");
  return backup;
}

/** All that is sound in a file, and how many parts of it are not. */
export async function readBackup(file: Blob) {
  const [backup, device] = [await parse(file), await deviceRooms()];
  let damaged = 0;

  async function sound(value: unknown, { is, each }: Check) {
    if (!each) return (await is(value, "")) ? value : void damaged++;
    const isWhole = each === "list" ? Array.isArray(value) : isObject(value);
    if (!isWhole && value !== undefined) damaged++;
    const kept: [string, unknown][] = [];
    for (const [key, entry] of Object.entries(isWhole ? (value as object) : {})) {
      if (await is(entry, key)) kept.push([key, entry]);
      else damaged++;
    }
    return each === "list" ? kept.map(([, entry]) => entry) : Object.fromEntries(kept);
  }

  const theirs = (await sound(backup.remembered, { each: "table", is: () => true })) as Record<
    string,
    unknown
  >;
  const saved: Record<string, unknown> = {};
  for (const key of backedUpKeys())
    if (key in theirs) saved[key] = await sound(theirs[key], MERGES[key]);
  const history = await sound(backup.history, { each: "list", is: isSavedGame });
  const rooms = await sound(backup.rooms, { each: "list", is: device?.isSound ?? isObject });
  const classes = await sound(backup.classes, { each: "list", is: isClassFile });
  function elsewhere(what: string) {
    const count = isObject(backup.elsewhere) && backup.elsewhere[what];
    return whole(0, 1e6)(count) ? Number(count) : 0;
  }
  return {
    saved: saved as Partial<Pick<Saved, BackedUpKey>>,
    history: history as SavedGame[],
    classes: classes as ClassFile[],
    rooms: rooms as WholeRoom[],
    elsewhere: { games: elsewhere("games"), classes: elsewhere("classes") },
    damaged,
  };
}
