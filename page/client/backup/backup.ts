// Everything in this browser as one file.

import { datedName, download } from "#ui/browser/files";
import { deviceRooms, FORMAT, KIND } from "./file";
import { allGames } from "../history/games";
import { collect } from "../history/collect";
import { exportClass, ownClasses } from "../class-files";
import { isOnDevice } from "../host";
import { deletions } from "../storage/deleted";
import { backedUpKeys } from "../storage/registry";
import { recall, stored } from "../storage/saved";
import { tables } from "../tables";

const onDevice = <T extends { code: string }>(places: T[]) =>
  places.filter(({ code }) => isOnDevice(code));

const notOnDevice = (places: { code: string }[]) => places.length - onDevice(places).length;

async function classFiles() {
  const files = await Promise.allSettled(ownClasses().map(exportClass));
  return files.flatMap((each) => (each.status === "fulfilled" ? [JSON.parse(each.value)] : []));
}

/** Returns how many unfinished games and classes are on another host, and are not in it. */
export async function backUp() {
  await collect();
  const saved = backedUpKeys().map((key) => [key, stored(key)]);
  const remembered = Object.fromEntries(saved.filter(([, value]) => value !== null));
  const classes = await classFiles();
  const [teaching, unfinished] = [ownClasses(), tables().filter(({ over }) => !over)];
  const elsewhere = { games: notOnDevice(unfinished), classes: teaching.length - classes.length };
  const places = {
    tickets: onDevice(tables()),
    teaching: onDevice(teaching),
    parties: onDevice(recall("parties")),
  };
  const backup = {
    kind: KIND,
    format: FORMAT,
    remembered: { ...remembered, deleted: deletions(), ...places },
    rooms: (await (await deviceRooms())?.everyRoom()) ?? [],
    classes,
    history: await allGames(),
    elsewhere,
  };
  const file = new Blob([JSON.stringify(backup)], { type: "application/json" });
  download(datedName("99-backup", "json"), file);
  return elsewhere;
}
