// A game's record is copied into this browser as it ends, since its room will expire.
import { notify } from "../controls/notices.js";
import { ask } from "../host/host.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/saved.js";
import { childAt, tokenFor } from "../room/tickets.js";
import { noteDay } from "../today/days.js";
import { addGames, idOf } from "./games.js";

const ROOMS_NOTED = 60;

/** @typedef {{rules: {name: string}, players: Player[], winner: number | null, stopped: boolean, moves: {seat: number, move: string}[]}} RecordFile */

/**
 * Gives nothing if nobody of that name played in it.
 * @param {Requests["record"]["asks"]} which @param {string} name @param {number} at
 * @param {(record: RecordFile) => import("./games.js").Kept["kind"]} kindOf
 * @param {(record: RecordFile, seat: number) => void} [note] called even if the history cannot be stored
 */
export async function copyGame(which, name, at, kindOf, note) {
  const { text } = await ask("record", { token: tokenFor(which.code), ...which });
  const file = /** @type {RecordFile} */ (JSON.parse(text));
  const { players, winner, stopped, rules } = file;
  const names = players.map((player) => player.name);
  const seat = names.indexOf(name);
  if (seat < 0) return;
  note?.(file, seat);
  const about = { id: idOf(text), at, kind: kindOf(file), rules: rules.name, names, seat };
  await addGames([{ ...about, winner, stopped, record: text }]);
}

/** @param {RoomInfo} room @param {RecordFile} record @param {number} seat */
function noteProgress({ code, day, rival }, { winner, stopped, moves }, seat) {
  const folds = moves.filter(({ move }) => move === "fold");
  if (day && !stopped) noteDay(day, code, folds.map((fold) => fold.seat !== seat)); // prettier-ignore
  if (rival && winner === seat && !stopped)
    remember("rivals", { [rival]: Date.now(), ...recall("rivals", {}) });
}

/** Every game of the room's that has not been seen to, such as one that ended while the phone slept. @param {RoomInfo} room @param {string} name */
export async function copyGames(room, name) {
  const { code, day, rival } = room;
  /** @param {RecordFile} record */
  function kindOf({ players }) {
    if (day || rival) return day ? "daily" : "rival";
    if (childAt(code)) return "sums";
    return players.filter(({ bot }) => !bot).length > 1 ? "table" : "bots";
  }
  const copied = () => recall("copied", /** @type {[string, number, number][]} */ ([]));
  const [, last = 0, since = 0] = copied().find(([each]) => each === code) ?? [];
  for (const { number, finished_at: at } of room.games) {
    if (number <= last && at <= since) continue;
    try {
      await copyGame({ code, game: number }, name, 1000 * at, kindOf, (record, seat) => noteProgress(room, record, seat)); // prettier-ignore
    } catch (error) {
      // The next visit to the room tries again.
      return void (error instanceof Error && notify(t("history.not_kept")));
    }
    const others = copied().filter(([each]) => each !== code);
    remember("copied", [[code, number, at], ...others].slice(0, ROOMS_NOTED));
  }
}
