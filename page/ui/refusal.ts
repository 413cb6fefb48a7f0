import type { Refused } from "#protocol";

/** The host's, or one that the page has made itself. */
export type Refusal = Partial<Omit<Refused, "code">> & { code: Refused["code"] | PageCode };

type PageCode =
  | "offline"
  | "outdated"
  | "bad_code"
  | "bad_link"
  | "bad_backup"
  | "bad_server"
  | "bad_scores"
  | "name_moving"
  | "rules_name_taken"
  | "score_few"
  | "score_full"
  | "score_stale"
  | "score_conflict"
  | "unreadable"
  | "no_consequence";

const TEMPORARY = [
  "offline",
  "outdated",
  "too_fast",
  "busy",
  "store_failed",
  "replaced",
  "too_many_onlookers",
  "room_locked",
  "nobody_here",
];

/** Whether trying again could help. */
export const isTemporary = ({ code, reason }: Refusal) =>
  TEMPORARY.includes(code) || reason === "slow";
