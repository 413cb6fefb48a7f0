// From a child's face to their next game, at the level that the host says suits them.
import { lookAt } from "../faces/looks.js";
import { ask } from "../host/host.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/route.js";
import { recall } from "../lib/saved.js";
import { useAnswer } from "../lib/store.js";
import { useState } from "../lib/ui.js";
import { createRoom, throwAway, useTables } from "../room/tickets.js";
import { addChild } from "./children.js";

/** @typedef {import("./children.js").Child} Child */

const GAMES_SENT = 20;
export const USUAL_TABLE = { grownUp: false, openHands: false };

/** @param {Child} child @param {number} [since] */
export const assess = ({ games }, since = 0) =>
  ask("assess", {
    games: games
      .filter(({ at }) => at > since)
      .slice(-GAMES_SENT)
      .map(({ level, marking }) => ({ level, marking })),
  });

/** @param {Child} child */
export async function levelFor(child) {
  const hasPlayed = child.games.some(({ at }) => at > child.since);
  return child.pinned || !hasPlayed ? child.level : (await assess(child, child.since)).level;
}

/** The level of their next game, once it is known. @param {Child} [child] */
export const useLevel = (child) => useAnswer(async () => child && levelFor(child), child);

/** Returns the way to a child's game, whether one is being dealt, and why it could not be. */
export function useDealing() {
  const tables = useTables();
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const [busy, setBusy] = useState(false);

  /** @param {Child} child */
  const tablesOf = (child) => tables.filter((table) => table.child === child.id);
  /** @param {Child} child */
  function clearTables(child) {
    for (const { code } of tablesOf(child)) throwAway(code);
  }

  /** @param {Child} child @param {boolean} replace */
  async function dealFor(child, replace) {
    const { grownUp, openHands } = recall("sums-table", USUAL_TABLE);
    const level = await levelFor(child);
    const company = grownUp ? { guests: [t("children.grown_up")] } : { bots: ["easy"] };
    const table = { name: child.name, level, open_hands: openHands, start: true, ...company };
    const code = await createRoom(
      { ...table, looks: [child.look, lookAt(4)] },
      { closed: true, child: child.id, level },
    );
    addChild(child);
    go(code, replace);
    clearTables(child);
  }

  /** Carries on with the game that they left, if there is one. @param {Child} child @param {boolean} [replace] */
  async function play(child, replace = false) {
    const left = tablesOf(child).find(({ over }) => !over);
    if (left) return go(left.code, replace);
    if (busy) return;
    setBusy(true);
    await dealFor(child, replace).catch(setError);
    setBusy(false);
  }
  return { play, clearTables, busy, error };
}
