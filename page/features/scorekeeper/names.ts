import type { Refusal } from "#ui/refusal";
import { spellingOf } from "#client/scores/people";

const MOST_PLAYERS = 16;

export const tidied = (name: string) => name.trim().replace(/\s+/g, " ");

/** Why that name cannot join these, if it cannot. */
export function whyNot(name: string, others: string[]): Refusal | null {
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) return { code: "bad_name", reason: "blank" };
  if (others.map(spellingOf).includes(spellingOf(name))) return { code: "name_taken", name };
  return others.length === MOST_PLAYERS ? { code: "score_full" } : null;
}
