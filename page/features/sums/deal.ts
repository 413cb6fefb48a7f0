// From a child's face to their next game, at the level that the host says suits them.

import { go } from "#ui/browser/route";
import { lookAt } from "#ui/faces";
import { useAction, useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { addChild } from "#client/children";
import { query } from "#client/host";
import { recall } from "#client/storage/saved";
import type { Child } from "#client/storage/types";
import { createRoom, throwAway, useTables } from "#client/tables";

const GAMES_SENT = 20;

export const assess = ({ games }: Child, since = 0) =>
  query("assess", {
    games: games
      .filter(({ at }) => at > since)
      .slice(-GAMES_SENT)
      .map(({ level, marking, aimed }) => ({ level, marking, aimed })),
  });

export async function levelFor(child: Child) {
  const hasPlayed = child.games.some(({ at, aimed }) => at > child.since && !aimed);
  return child.pinned || !hasPlayed ? child.level : (await assess(child, child.since)).level;
}

/** The level of their next game, once it is known. */
export const useLevel = (child?: Child) => useAnswer(async () => child && levelFor(child), child);

/** Returns the way to a child's game, whether one is being dealt, and why it could not be. */
export function useDeal() {
  const tables = useTables();

  const tablesOf = (child: Child) => tables.filter((table) => table.child === child.id);
  function clearTables(child: Child) {
    for (const { code } of tablesOf(child)) throwAway(code);
  }

  const { run, busy, error } = useAction(async (child: Child, replace: boolean) => {
    const { grownUp, openHands } = recall("sums-table");
    const level = await levelFor(child);
    const company = grownUp ? { guests: [t("children.grown_up")] } : { bots: ["easy"] };
    const table = {
      name: child.name,
      level,
      aim: child.aim,
      open_hands: openHands,
      start: true,
      ...company,
    };
    const code = await createRoom(
      { ...table, looks: [child.look, lookAt(4)] },
      { closed: true, child: child.id, level, aimed: Boolean(child.aim) },
    );
    addChild(child);
    go(code, replace);
    clearTables(child);
  });

  /** Carries on with the game that they left, if there is one. */
  async function play(child: Child, replace = false) {
    const left = tablesOf(child).find(({ over }) => !over);
    return left ? go(left.code, replace) : run(child, replace);
  }
  return { play, playAfresh: run, clearTables, busy, error };
}
