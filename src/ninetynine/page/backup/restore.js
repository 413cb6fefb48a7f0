// A restore is a union: it can be repeated, in any order, and it takes nothing away unasked.
import { addGames, allGames, deleteGame, isKept } from "../history/games.js";
import { deletions, noteDeleted, undelete } from "../lib/deleted.js";
import { recall, remember } from "../lib/saved.js";
import { tableId } from "../room/tickets.js";
import { children, removeChild } from "../sums/children.js";
import { FORMAT, KIND, onTheDevice } from "./backup.js";
import { SAVED } from "./saved.js";
import { flag, having, listOf, maybe, object, text, time, whole } from "./shapes.js";

const MOST_BYTES = 400_000_000;

/** @typedef {import("./saved.js").Saved} Saved */

const ticket = having({
  ...{ code: text, at: time, token: maybe(text), child: maybe(text), over: maybe(flag) },
  company: maybe(listOf(text)),
});
const count = (/** @type {any} */ value) => (whole(0, 1e6)(value) ? Number(value) : 0);
const refusal = (/** @type {string} */ reason) => ({ code: "bad_backup", reason });

/** @param {Blob} file */
async function parse(file) {
  if (file.size > MOST_BYTES) throw { code: "too_large" };
  const contents = await file.text().catch(() => Promise.reject({ code: "unreadable" }));
  let backup;
  try {
    backup = JSON.parse(contents);
  } catch {
    throw refusal(contents.slice(0, 100).includes(KIND) ? "damaged" : "not_a_backup");
  }
  if (backup?.kind !== KIND) throw refusal("not_a_backup");
  if (backup.format > FORMAT) throw refusal("newer");
  if (!whole(1, FORMAT)(backup.format)) throw refusal("damaged");
  return backup;
}

/** All that is sound in a file, and how many parts of it are not. Nothing is changed yet. @param {Blob} file */
async function read(file) {
  const [backup, device] = [await parse(file), await onTheDevice()];
  let damaged = 0;
  /** @param {any} value @param {Saved} saved @returns {Promise<any>} */
  async function sound(value, { is, each }) {
    if (!each) return (await is(value, "")) ? value : void damaged++;
    const isWhole = (each === "list" ? Array.isArray : object)(value);
    if (!isWhole && value !== undefined) damaged++;
    const kept = [];
    for (const [key, entry] of Object.entries(isWhole ? value : {}))
      if (await is(entry, key)) kept.push([key, entry]);
      else damaged++;
    return each === "list" ? kept.map(([, entry]) => entry) : Object.fromEntries(kept);
  }
  /** @param {any} value @param {Saved["is"]} is @returns {Promise<any[]>} */
  const soundList = (value, is) => sound(value, { each: "list", is });

  const theirs = await sound(backup.remembered, { each: "table", is: () => true });
  /** @type {Record<string, any>} */
  const remembered = {};
  for (const [key, saved] of Object.entries(SAVED))
    if (key in theirs) remembered[key] = await sound(theirs[key], saved);
  const [deleted, tickets] = [
    await soundList(theirs.deleted, text),
    await soundList(theirs.tickets, ticket),
  ];
  const history = await soundList(backup.history, isKept);
  const rooms = await soundList(backup.rooms, device?.isSound ?? object);
  const elsewhere = {
    games: count(backup.elsewhere?.games),
    classes: count(backup.elsewhere?.classes),
  };
  return { remembered, deleted, tickets, history, rooms, elsewhere, damaged };
}

/** Returns the keys of the things of which this browser keeps a different one. @param {Record<string, any>} remembered */
function adopt(remembered) {
  const differing = [];
  for (const [key, theirs] of Object.entries(remembered)) {
    const [{ adopt, isNamed }, own] = [SAVED[key], recall(key, null)];
    if (theirs === undefined) continue;
    if (adopt) adopt(theirs);
    else if (own === null) remember(key, theirs);
    else if (isNamed && JSON.stringify(own) !== JSON.stringify(theirs)) differing.push(key);
  }
  return differing;
}

/** @param {{id: string}[]} games @param {{id: string, name: string}[]} people @param {string[]} deleted */
function among(games, people, deleted) {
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

/** @param {string[]} ids */
export async function deleteHereToo(ids) {
  for (const game of await allGames()) if (ids.includes(game.id)) await deleteGame(game);
  for (const { id } of children()) if (ids.includes(id)) removeChild(id);
}

/** @param {Blob} file @param {string[]} [bringBack] what has been deleted here, and is wanted after all */
export async function restore(file, bringBack = []) {
  const { remembered, deleted, tickets, history, rooms, elsewhere, damaged } = await read(file);
  const sizes = () => ({ rules: recall("house-rules", []).length, children: children().length });
  const [before, device] = [sizes(), await onTheDevice()];
  undelete(bringBack);
  const deletedHere = among(history, remembered.children ?? [], deletions());
  const deletedThere = among(await allGames(), children(), deleted);
  noteDeleted(deleted.filter((id) => !deletedThere.ids.includes(id)));

  const unfinished = rooms.filter(({ code }) =>
    tickets.some((each) => each.code === code && !each.over),
  );
  const gone = new Set(deletions());
  const wanted = tickets.filter((each) => !gone.has(each.child) && !gone.has(tableId(each)));
  const resumed = await device?.restoreRooms(rooms, wanted);
  const finished = await addGames(history);
  const ownKept = adopt(remembered);
  return {
    added: {
      finished: finished.added,
      games: resumed?.added ?? 0,
      rules: sizes().rules - before.rules,
      children: sizes().children - before.children,
    },
    notBrought: {
      damaged,
      differing: finished.differing + (resumed?.differing ?? 0),
      app_games: device ? 0 : unfinished.length,
      server_games: elsewhere.games,
      classes: elsewhere.classes,
    },
    ownKept,
    deletedHere,
    deletedThere,
  };
}
