// Scores as a file for another phone. Bringing one in is a union.

import { datedName } from "#ui/browser/files";
import { sameAs } from "./people";
import { allResults, resultsIn } from "./results";
import { allGames, type SavedGame } from "../history/games";
import { isResult, isSavedGame, isScoreNote } from "../storage/checks";
import { MERGES } from "../storage/merges";
import { recall, remember } from "../storage/saved";
import { isObject } from "../storage/shapes";
import type { Result, ScoreNotes } from "../storage/types";

const [KIND, FORMAT] = ["ninetynine scores", 1];
const MOST_BYTES = 400_000_000;
/** Some 15,000 games, and half of what a browser will keep. */
const MOST_KEPT = 2_500_000;

const refusal = (reason: string) => ({ code: "bad_scores", reason });

/** Of these games alone, so that one group's file says nothing of another's. */
export function scoresFile(games: SavedGame[], ids: string[]) {
  const wanted = new Set(ids);
  const results = allResults(games).filter(({ id }) => wanted.has(id));
  const names = new Set(results.flatMap(({ people }) => people.map(sameAs)));
  const notes = Object.entries(recall("score-notes")).filter(
    ([about]) => names.has(about) || wanted.has(about.replace(/^\w+ /, "")),
  );
  const file = { kind: KIND, format: FORMAT, results, notes: Object.fromEntries(notes) };
  // Share sheets refuse a file that is said to be JSON.
  return new File([JSON.stringify(file)], datedName("99-scores", "txt"), { type: "text/plain" });
}

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** A backup will do too. Only its scores are taken. */
function contentsOf(file: unknown) {
  if (isObject(file) && file.kind === KIND) {
    if (Number(file.format) > FORMAT) throw refusal("newer");
    return { results: listed(file.results), notes: file.notes };
  }
  if (!isObject(file) || file.kind !== "ninetynine backup") throw refusal("other");
  const saved = isObject(file.remembered) ? file.remembered : {};
  const games = listed(file.history).filter(isSavedGame) as SavedGame[];
  return { results: [...listed(saved.results), ...resultsIn(games)], notes: saved["score-notes"] };
}

export async function bringInScores(file: Blob) {
  if (file.size > MOST_BYTES) throw { code: "too_large" };
  const found = await file
    .text()
    .then((text) => contentsOf(JSON.parse(text)))
    .catch((error) => Promise.reject(error instanceof Error ? refusal("other") : error));
  const sound = found.results.filter(isResult) as Result[];
  const games = await allGames();
  const [before, inHistory] = [allResults(games).length, new Set(games.map(({ id }) => id))];
  const theirs = sound.filter(({ id }) => !inHistory.has(id));
  const results = MERGES.results.merge?.(recall("results"), theirs) ?? [];
  const listedNotes = Object.entries(isObject(found.notes) ? found.notes : {});
  const theirNotes = Object.fromEntries(listedNotes.filter(([, each]) => isScoreNote(each)));
  const notes =
    MERGES["score-notes"].merge?.(recall("score-notes"), theirNotes as ScoreNotes) ?? {};
  if (JSON.stringify([results, notes]).length > MOST_KEPT) throw refusal("many");
  remember("results", results);
  remember("score-notes", notes);
  if (results.length) remember("has-scores", true);
  const added = allResults(games).length - before;
  return { added, known: sound.length - added, damaged: found.results.length - sound.length };
}
