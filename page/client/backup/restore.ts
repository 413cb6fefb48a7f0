// A restore is a union: it can be repeated, in any order, and it takes nothing away unasked.

import { deviceRooms, readBackup } from "./file";
import { children, removeChild } from "../children";
import { importClass, type ClassFile } from "../class-files";
import { addGames, allGames, deleteGame } from "../history/games";
import { deletions, noteDeleted, undelete } from "../storage/deleted";
import { MERGES } from "../storage/merges";
import type { BackedUpKey, Saved } from "../storage/registry";
import { recall, remember, stored } from "../storage/saved";
import type { Hosted } from "../storage/types";
import { tableId } from "../tables";

/** Returns whether to tell the user that this browser has kept a different one. */
function adopt<K extends BackedUpKey>(key: K, theirs?: Saved[K]) {
  if (theirs === undefined) return false;
  const [{ merge, isNamed }, own] = [MERGES[key], stored(key)];
  if (merge) remember(key, merge(recall(key), theirs));
  else if (own === null) remember(key, theirs);
  else return isNamed && JSON.stringify(own) !== JSON.stringify(theirs);
}

function among(games: { id: string }[], people: { id: string; name: string }[], deleted: string[]) {
  const ids = new Set(deleted);
  const [ownGames, ownPeople] = [
    games.filter(({ id }) => ids.has(id)),
    people.filter(({ id }) => ids.has(id)),
  ];
  return {
    games: ownGames.length,
    names: ownPeople.map(({ name }) => name),
    ids: [...ownGames, ...ownPeople].map(({ id }) => id),
  };
}

async function bringIn(classes: ClassFile[]) {
  const counts = { changed: 0, failed: 0 };
  for (const file of classes) {
    const added = await importClass(file).catch(() => null);
    if (!added) counts.failed++;
    else if (added.isNew || added.pupils + added.lessons + added.results) counts.changed++;
  }
  return counts;
}

export async function deleteHereToo(ids: string[]) {
  for (const game of await allGames()) if (ids.includes(game.id)) await deleteGame(game);
  for (const { id } of children()) if (ids.includes(id)) removeChild(id);
}

/** `bringBack` is what has been deleted here, and is wanted after all. */
export async function restore(file: Blob, bringBack: string[] = []) {
  const { saved, history, rooms, classes, elsewhere, damaged } = await readBackup(file);
  const {
    deleted = [],
    tickets = [],
    teaching = [],
    parties = [],
    hosted = [],
    ...remembered
  } = saved;
  const sizes = () => ({
    rules: recall("house-rules").length,
    children: children().length,
    results: recall("results").length,
  });
  const [before, device] = [sizes(), await deviceRooms()];
  undelete(bringBack);
  const deletedHere = among(history, [...(remembered.children ?? []), ...classes], deletions());
  const deletedThere = among(await allGames(), children(), deleted);
  noteDeleted(deleted.filter((id) => !deletedThere.ids.includes(id)));

  const unfinished = rooms.filter(({ code }) =>
    tickets.some((each) => each.code === code && !each.over),
  );
  const gone = new Set<string | undefined>(deletions());
  const wanted = tickets.filter((each) => !gone.has(each.child) && !gone.has(tableId(each)));
  const isWanted = ({ code, isGone }: Hosted) =>
    !isGone && !gone.has(teaching.find((each) => each.code === code)?.identity ?? code);
  const resumed = await device?.restoreRooms(rooms, {
    tickets: wanted,
    teaching,
    parties,
    hosted: hosted.filter(isWanted),
  });
  const brought = await bringIn(classes.filter(({ id }) => !gone.has(id)));
  const finished = await addGames(history);
  const keys = Object.keys(remembered) as (keyof typeof remembered)[];
  const ownKept = keys.filter((key) => adopt(key, remembered[key]));
  if (sizes().results) remember("has-scores", true);
  return {
    added: {
      finished: finished.added + sizes().results - before.results,
      games: resumed?.added ?? 0,
      classes: (resumed?.classes ?? 0) + brought.changed,
      rules: sizes().rules - before.rules,
      children: sizes().children - before.children,
    },
    notBrought: {
      damaged,
      differing: finished.differing + (resumed?.differing ?? 0),
      app_games: device ? 0 : unfinished.length,
      server_games: elsewhere.games,
      classes: elsewhere.classes,
      busy_classes: brought.failed,
    },
    ownKept,
    deletedHere,
    deletedThere,
  };
}
