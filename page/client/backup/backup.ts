// Everything in this browser as one file.

import { datedName, download } from "#ui/browser/files";
import { IS_STATIC } from "#ui/browser/site";
import { deviceRooms, FORMAT, KIND } from "./file";
import { allGames } from "../history/games";
import { collect } from "../history/collect";
import { deletions } from "../storage/deleted";
import { backedUpKeys } from "../storage/registry";
import { recall, stored } from "../storage/saved";
import { tables } from "../tables";

/** Returns how many unfinished games and classes are on a server, and so are not in it. */
export async function backUp() {
  await collect();
  const saved = backedUpKeys().map((key) => [key, stored(key)]);
  const remembered = Object.fromEntries(saved.filter(([, value]) => value !== null));
  const unfinished = tables().filter(({ over }) => !over).length;
  const elsewhere = { games: IS_STATIC ? 0 : unfinished, classes: recall("teaching").length };
  const backup = {
    kind: KIND,
    format: FORMAT,
    remembered: { ...remembered, deleted: deletions(), tickets: IS_STATIC ? tables() : [] },
    rooms: (await (await deviceRooms())?.everyRoom()) ?? [],
    history: await allGames(),
    elsewhere,
  };
  const file = new Blob([JSON.stringify(backup)], { type: "application/json" });
  download(datedName("99-backup", "json"), file);
  return elsewhere;
}
