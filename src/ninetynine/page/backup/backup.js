// Everything in this browser as one file.
import { collect } from "../history/awaited.js";
import { allGames } from "../history/games.js";
import { deletions } from "../lib/deleted.js";
import { datedName, download } from "../lib/files.js";
import { recall } from "../lib/saved.js";
import { IS_STATIC } from "../lib/site.js";
import { tables } from "../room/tickets.js";
import { SAVED } from "./saved.js";

export const KIND = "ninetynine backup";
export const FORMAT = 3;

/** Only a host on this device has games in progress here. */
export const onTheDevice = async () => (IS_STATIC ? import("../device/backup.js") : undefined);

/** Returns how many unfinished games and classes are on a server, and so are not in it. */
export async function backUp() {
  await collect();
  const saved = Object.keys(SAVED).map((key) => [key, recall(key, null)]);
  const remembered = Object.fromEntries(saved.filter(([, value]) => value !== null));
  const unfinished = tables().filter(({ over }) => !over).length;
  const elsewhere = { games: IS_STATIC ? 0 : unfinished, classes: recall("teaching", []).length };
  const backup = {
    kind: KIND,
    format: FORMAT,
    remembered: { ...remembered, deleted: deletions(), tickets: IS_STATIC ? tables() : [] },
    rooms: (await (await onTheDevice())?.everyRoom()) ?? [],
    history: await allGames(),
    elsewhere,
  };
  const file = new Blob([JSON.stringify(backup)], { type: "application/json" });
  download(datedName("99-backup", "json"), file);
  return elsewhere;
}
