// Fetches the games that are awaited into the history, since their rooms will expire.

import type { Collected, Player } from "#protocol";
import { route } from "#ui/browser/route";
import { notify } from "#ui/controls/notices";
import { t } from "#ui/i18n";
import { isTemporary, type Refusal } from "#ui/refusal";
import { awaited, stopAwaiting } from "./awaited";
import { noteDay } from "./days";
import { addGames, idOf, type SavedGame } from "./games";
import { UNANSWERED } from "../calls";
import { hostOf, isHosted, isPrivate } from "../host";
import { keepPlace } from "../storage/places";
import { recall, remember } from "../storage/saved";
import {
  having,
  isFlag,
  isNumber,
  isObject,
  isText,
  isTime,
  listOf,
  maybe,
} from "../storage/shapes";
import type { AwaitedGame } from "../storage/types";
import { isOpenToOthers, tidyTables } from "../tables";

const LIKELY_TO_END_MS = 3600 * 1000;
/** A friend's device may never be heard from again. */
const HOST_AWAITED_MS = 7 * 24 * 3600 * 1000;

export interface GameRecord {
  rules: { name: string };
  players: Player[];
  winner: number | null;
  stopped: boolean;
  moves: { seat: number; move: string }[];
}

const kindOf = ({ kind, day, rival }: AwaitedGame, people: number): SavedGame["kind"] =>
  kind ?? (day ? "daily" : rival ? "rival" : people > 1 ? "table" : "bots");

const placeOf = ({ code, game }: AwaitedGame) => `${code} ${game}`;

function noteProgress(
  { code, day, rival }: AwaitedGame,
  { winner, stopped, moves }: GameRecord,
  seat: number,
) {
  const folds = moves.filter(({ move }) => move === "fold");
  if (day && !stopped)
    noteDay(
      day,
      code,
      folds.map((fold) => fold.seat !== seat),
    );
  if (rival && winner === seat && !stopped)
    remember("rivals", { [rival]: Date.now(), ...recall("rivals") });
}

/** A friend's device may send anything. */
const isRecord = having({
  rules: having({ name: isText }),
  players: listOf(having({ name: isText })),
  winner: maybe(isNumber),
  stopped: isFlag,
  moves: listOf(isObject),
});

function readRecord(text: string) {
  try {
    const file = JSON.parse(text);
    return isRecord(file) && (file.winner ?? 0) in file.players ? (file as GameRecord) : null;
  } catch {
    return null;
  }
}

async function keepFinished(game: AwaitedGame, { record, at }: Collected) {
  const file = readRecord(record);
  if (!file || !isTime(1000 * at)) return;
  const { players, winner, stopped, rules, moves } = file;
  const names = players.map(({ name }) => name);
  const seat = names.indexOf(game.name);
  const people = players.filter(({ bot }) => !bot).length;
  if (people > 1 && !stopped && !game.kind && isHosted(game.code))
    keepPlace("hosted", game.code, { isAGroups: true });
  if (seat < 0 || (game.kind === "party" && !moves.length)) return;
  noteProgress(game, file, seat);
  const kind = kindOf(game, people);
  const about = { id: idOf(record), at: 1000 * at, kind, rules: rules.name, names, seat };
  const place = placeOf(game);
  const where = { place, ...(!isOpenToOthers(game.code) && { closed: true }) };
  await addGames([
    { ...about, ...where, winner, stopped, record, ...(game.out && { out: place }) },
  ]);
}

function keepKnockedOut(game: AwaitedGame, { people, ...out }: NonNullable<AwaitedGame["out"]>) {
  const [id, kind] = [placeOf(game), kindOf(game, people)];
  return addGames([
    { id, out: id, at: game.at, kind, ...out, winner: null, stopped: false, record: "" },
  ]);
}

/** Returns whether there is no more to wait for. */
async function collectOne(game: AwaitedGame) {
  const { code, token, isOver, out } = game;
  if (out && !isOver) await keepKnockedOut(game, out);
  // A game on this device cannot go on without its player.
  if (!isOver && (code === route.value.code || (isPrivate(code) && !out))) return false;
  let collected: Collected | null;
  try {
    collected = await hostOf(code).ask(
      "collect",
      { code, game: game.game, token },
      { isQuiet: true },
    );
  } catch (refusal) {
    const isLostForGood = refusal === UNANSWERED && Date.now() - game.at > HOST_AWAITED_MS;
    return isLostForGood || !isTemporary(refusal as Refusal);
  }
  if (collected) await keepFinished(game, collected);
  return Boolean(collected);
}

let turn = Promise.resolve();
let hasWarned = false;

async function collectInTurn(all?: boolean) {
  const isDue = ({ isOver, at }: AwaitedGame) =>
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

/** With `all`, even those that have long been waiting. */
export const collect = (all?: boolean) => (turn = turn.then(() => collectInTurn(all)));
