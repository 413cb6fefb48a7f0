// The homework that has been begun on this device, and getting its results to a server's class.

import type { Marking } from "#protocol";
import { addedUp, overall } from "#ui/words/sums";
import { sharesByRelay, sharingHost } from "./host";
import { recall, remember, useSaved } from "./storage/saved";
import type { Attempt, TablePlace } from "./storage/types";

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyz234567";

/** For a homework, or a go at one. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => ID_LETTERS[byte % 32]).join("");

export const useAttempts = () => useSaved("homework")[0];
export const countIn = ({ games }: Attempt) => addedUp(Object.values(games).map(overall));
export const doneIn = (attempt: Attempt) => countIn(attempt).asked;
export const isFinished = (attempt: Attempt) => doneIn(attempt) >= attempt.sums;
export const addressOf = ({ link, id }: Attempt) => `#homework/${link}.${id}`;

export function keepAttempt(id: string, changes: Partial<Attempt>) {
  const all = recall("homework");
  const attempt = { ...all.find((each) => each.id === id), ...changes } as Attempt;
  remember("homework", [attempt, ...all.filter((each) => each.id !== id)]);
}

/** The host's marking takes the place of the last, so nothing is ever counted twice. */
export function noteHomeworkGame({ child, code }: TablePlace, marking: Marking) {
  const attempt = recall("homework").find(({ id }) => id === child);
  if (!attempt || attempt.result || !overall(marking).asked) return;
  const known = attempt.games[code];
  if (!known || overall(known).asked <= overall(marking).asked)
    keepAttempt(attempt.id, { games: { ...attempt.games, [code]: marking } });
}

/** Those that cannot get through just now are tried again later. */
export async function handInResults() {
  if (sharesByRelay()) return;
  for (const { id, result, isTaken } of recall("homework")) {
    if (!result || isTaken !== undefined) continue;
    const answer = await sharingHost.ask("hand_in", { result }).catch(() => undefined);
    if (answer !== undefined) keepAttempt(id, { isTaken: answer });
  }
}
