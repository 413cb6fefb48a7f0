// Fetches the games that are awaited into the history, since their rooms will expire.
import { notify } from "../controls/notices.js";
import { ask, can } from "../host/host.js";
import { t } from "../lib/i18n.js";
import { route } from "../lib/route.js";
import { recall, remember } from "../lib/saved.js";
import { tidyTables } from "../room/tickets.js";
import { noteDay } from "../today/days.js";
import { isPassing } from "../words/refusals.js";
import { awaited, stopAwaiting } from "./awaited.js";
import { addGames, idOf } from "./games.js";

const LIKELY_TO_END_MS = 3600 * 1000;

/** @typedef {import("./awaited.js").Awaited} Awaited */
/** @typedef {{rules: {name: string}, players: Player[], winner: number | null, stopped: boolean, moves: {seat: number, move: string}[]}} RecordFile */

/** @param {Awaited} game @param {number} people @returns {import("./games.js").Kept["kind"]} */
const kindOf = ({ kind, day, rival }, people) =>
  kind ?? (day ? "daily" : rival ? "rival" : people > 1 ? "table" : "bots");

/** @param {Awaited} game */
const placeOf = ({ code, game }) => `${code} ${game}`;

/** @param {Awaited} game @param {RecordFile} record @param {number} seat */
function noteProgress({ code, day, rival }, { winner, stopped, moves }, seat) {
  const folds = moves.filter(({ move }) => move === "fold");
  if (day && !stopped) noteDay(day, code, folds.map((fold) => fold.seat !== seat)); // prettier-ignore
  if (rival && winner === seat && !stopped)
    remember("rivals", { [rival]: Date.now(), ...recall("rivals", {}) });
}

/** @param {Awaited} game @param {Collected} collected */
async function keepFinished(game, { record, at }) {
  const file = /** @type {RecordFile} */ (JSON.parse(record));
  const { players, winner, stopped, rules, moves } = file;
  const names = players.map(({ name }) => name);
  const seat = names.indexOf(game.name);
  if (seat < 0 || (game.kind === "party" && !moves.length)) return;
  noteProgress(game, file, seat);
  const kind = kindOf(game, players.filter(({ bot }) => !bot).length);
  const about = { id: idOf(record), at: 1000 * at, kind, rules: rules.name, names, seat };
  await addGames([{ ...about, winner, stopped, record, ...(game.out && { out: placeOf(game) }) }]);
}

/** @param {Awaited} game @param {NonNullable<Awaited["out"]>} out */
function keepKnockedOut(game, { people, ...out }) {
  const [id, kind] = [placeOf(game), kindOf(game, people)];
  return addGames([
    { id, out: id, at: game.at, kind, ...out, winner: null, stopped: false, record: "" },
  ]);
}

/** Returns whether there is no more to wait for. @param {Awaited} game */
async function collectOne(game) {
  const { code, token, isOver, out } = game;
  if (out && !isOver) await keepKnockedOut(game, out);
  // A game on this device cannot go on without its player.
  if (!isOver && (code === route.value.code || !(can.invite || out))) return false;
  /** @type {Collected | null} */
  let collected;
  try {
    collected = await ask("collect", { code, game: game.game, token }, { isQuiet: true });
  } catch (refusal) {
    return !isPassing(/** @type {Refusal} */ (refusal));
  }
  if (collected) await keepFinished(game, collected);
  return Boolean(collected);
}

let turn = Promise.resolve();
let hasWarned = false;

/** @param {boolean} [all] */
async function collectInTurn(all) {
  const isDue = (/** @type {Awaited} */ { isOver, at }) =>
    all || isOver || Date.now() - at < LIKELY_TO_END_MS;
  for (const game of awaited().filter(isDue).reverse()) {
    try {
      if (await collectOne(game)) stopAwaiting((each) => placeOf(each) === placeOf(game));
    } catch {
      if (!hasWarned) notify(t("history.not_kept"));
      hasWarned = true;
    }
  }
  tidyTables();
}

/** @param {boolean} [all] */
export const collectGames = (all) => (turn = turn.then(() => collectInTurn(all)));
