// Which puzzles are waiting, and when one that was missed comes back.

import { useEffect, useState } from "preact/hooks";
import type { Puzzle } from "#protocol";
import { changeGame, type SavedGame } from "./games";
import { ownHost } from "../host";

const HOUR_MS = 3600 * 1000;
/**
 * After a miss, and after each time in a row that it is then solved. Short of whole days, for those
 * who play at one hour.
 */
const HOURS_AWAY = [20, 68, 164];

export interface DuePuzzle {
  game: SavedGame;
  puzzle: Puzzle;
}

const triesOf = ({ game, puzzle }: DuePuzzle) => game.tries?.[puzzle.mistake.number];

/** Those to try `now`, the missed ones first, and how many more come back `later`. */
export function puzzlesIn(games: SavedGame[]) {
  const open = games
    .flatMap((game) => game.review?.puzzles.map((puzzle) => ({ game, puzzle })) ?? [])
    .filter((posed) => triesOf(posed)?.due !== null);
  // One that is further off than it could be was missed while the clock was wrong.
  const isDue = (wait = 0) => wait <= 0 || wait > HOUR_MS * Math.max(...HOURS_AWAY);
  const now = open.filter((posed) => isDue((triesOf(posed)?.due ?? 0) - Date.now()));
  now.sort((a, b) => Number(!triesOf(a)) - Number(!triesOf(b)));
  return { now, later: open.length - now.length };
}

/** Solving it at first sight ends it. */
export function noteTry(posed: DuePuzzle, isRight: boolean) {
  const right = isRight ? (triesOf(posed)?.right ?? Infinity) + 1 : 0;
  const due = right < HOURS_AWAY.length ? Date.now() + HOUR_MS * HOURS_AWAY[right] : null;
  const tried = { [posed.puzzle.mistake.number]: { due, right: due ? right : 0 } };
  return changeGame(posed.game.id, ({ tries }) => ({ tries: { ...tries, ...tried } }));
}

/** A child's game of Sums is not judged on its tactics. */
const wantsReview = ({ review, kind, record }: SavedGame) => record && !review && kind !== "sums";

/**
 * While a screen is showing, the coach goes through the games that it has not seen, newest first.
 * Returns how many are left.
 */
export function useReviewing(games: SavedGame[]) {
  const [refused, setRefused] = useState<string[]>([]);
  const waiting = games.filter((game) => wantsReview(game) && !refused.includes(game.id));
  const [next] = waiting;
  useEffect(() => {
    if (!next) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    ownHost
      .ask("study", { file: new Blob([next.record]), seat: next.seat }, { signal, onProgress() {} })
      .then((review) => changeGame(next.id, () => ({ review })))
      .catch(({ code }) => {
        const passedOver = code === "bad_record" ? [next] : waiting;
        if (!signal.aborted) setRefused([...refused, ...passedOver.map(({ id }) => id)]);
      });
    return () => leaving.abort();
  }, [next?.id]);
  return waiting.length;
}
