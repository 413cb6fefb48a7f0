// Everything in this browser as one file, and merging such a file into another.
import { addGames, allGames, isKept } from "../history/games.js";
import { checkBackup } from "../host/host.js";
import { keepAll } from "../house-rules/kept.js";
import { download } from "../lib/files.js";
import { adoptPrefs } from "../lib/prefs.js";
import { everythingSaved, recall, remember } from "../lib/saved.js";
import { IS_STATIC } from "../lib/site.js";
import { adoptChildren } from "../sums/children.js";
import { adoptDays } from "../today/days.js";

const MOST_BYTES = 100_000_000;
const ENOUGH_TO_TELL = 1000;
/** These hold a server's tokens, which are secret, and of no use at another address. */
const PLACES = ["tickets", "teaching", "attending", "parties", "copied"];

const unstored = () => Promise.reject({ code: "store_failed", reason: "device" });
/** Only a host on this device has games in progress here. */
const onTheDevice = async () => (IS_STATIC ? import("../device/backup.js") : undefined);

/** @param {Record<string, unknown>} remembered */
const portable = (remembered) =>
  Object.fromEntries(
    Object.entries(remembered).filter(([key]) => IS_STATIC || !PLACES.includes(key)),
  );

export async function backUp() {
  const history = await allGames();
  const remembered = portable(everythingSaved());
  const backup = {
    kind: "ninetynine backup",
    format: history.length || remembered.days || remembered.rivals ? 2 : 1,
    remembered,
    rooms: (await (await onTheDevice())?.everyRoom()) ?? [],
    history,
  };
  const name = `99-backup-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, new Blob([JSON.stringify(backup)], { type: "application/json" }));
}

/** All of it is checked before any of it is used. @param {File} file */
async function read(file) {
  if (file.size > MOST_BYTES) throw { code: "too_large" };
  const text = await file.text().catch(() => Promise.reject({ code: "unreadable" }));
  let parsed;
  try {
    parsed = { ...JSON.parse(text) };
  } catch {
    await checkBackup(file.slice(0, ENOUGH_TO_TELL)); // The host says what is wrong with it.
  }
  const { history = [], ...rest } = parsed;
  const ours = IS_STATIC ? rest : { ...rest, rooms: [] };
  const { remembered, rooms } = await checkBackup(new Blob([JSON.stringify(ours)]));
  if (!Array.isArray(history) || !history.every(isKept))
    throw { code: "bad_backup", reason: "damaged" };
  return { remembered, rooms, history };
}

/** Adds what this browser lacks, and takes nothing away. @param {File} file */
export async function restore(file) {
  const { remembered, rooms, history } = await read(file);
  // prettier-ignore
  const {
    tickets = [], "house-rules": rules = [], prefs = {}, children = [], days = {}, rivals, ...others
  } = remembered;
  const resumed = await (await onTheDevice())?.restoreRooms(rooms, tickets).catch(unstored);
  const finished = await addGames(history).catch(unstored);
  for (const [key, value] of Object.entries(others))
    if (recall(key, null) === null) remember(key, value);
  if (rivals) remember("rivals", { ...rivals, ...recall("rivals", {}) });
  adoptDays(days);
  adoptChildren(children);
  adoptPrefs(prefs);
  return { games: resumed ?? 0, finished, rules: keepAll(rules) };
}
