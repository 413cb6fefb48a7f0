// Everything in this browser as one file.

import { datedName, download } from "#ui/browser/files";
import { deviceRooms, FORMAT, KIND } from "./file";
import { allGames } from "../history/games";
import { collect } from "../history/collect";
import { isOnDevice } from "../host";
import { deletions } from "../storage/deleted";
import { backedUpKeys } from "../storage/registry";
import { recall, stored } from "../storage/saved";
import { tables } from "../tables";

const onDevice = <T extends { code: string }>(places: T[]) =>
  places.filter(({ code }) => isOnDevice(code));

const notOnDevice = (places: { code: string }[]) => places.length - onDevice(places).length;

/** Returns how many unfinished games and classes are on another host, and so are not in it. */
export async function backUp() {
  await collect();
  const saved = backedUpKeys().map((key) => [key, stored(key)]);
  const remembered = Object.fromEntries(saved.filter(([, value]) => value !== null));
  const [teaching, unfinished] = [recall("teaching"), tables().filter(({ over }) => !over)];
  const elsewhere = { games: notOnDevice(unfinished), classes: notOnDevice(teaching) };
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
    history: await allGames(),
    elsewhere,
  };
  const file = new Blob([JSON.stringify(backup)], { type: "application/json" });
  download(datedName("99-backup", "json"), file);
  return elsewhere;
}
