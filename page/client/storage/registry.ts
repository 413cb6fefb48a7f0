// Everything that the page keeps in localStorage: its key, its type, what it is before anything has
// been saved, and whether a backup carries it. merges.ts must then say how that one is checked and
// merged, or it does not compile. It is a file apart so that the first load does not carry it.
//
// Finished games and the static app's rooms are in IndexedDB: history/games.ts, device/rooms.ts.

import type { RuleFile } from "#protocol";
import type { Prefs } from "#ui/prefs";
import type {
  Attempt,
  AwaitedGame,
  CardEdit,
  Child,
  Days,
  Hosted,
  LastView,
  LineEdit,
  PartyPlace,
  PupilPlace,
  Result,
  SavedScore,
  ScoreNotes,
  TablePlace,
  TeacherPlace,
  TeamGame,
  Visited,
} from "./types";

const backedUp = <T>(initial: T) => ({ initial, inBackup: true as const });
/** Such as a server's tokens, which are secret and of no use elsewhere. */
const local = <T>(initial: T) => ({ initial, inBackup: false as const });

export const SAVED = {
  prefs: backedUp<Partial<Prefs>>({}),
  "storage-warning": local<"" | "due" | "seen">(""),
  /** The ids of games, tables and children, so that no restore brings them back unasked. */
  deleted: backedUp<string[]>([]),

  // Places, newest first. Only those on this device are backed up, with their rooms.
  tickets: backedUp<TablePlace[]>([]),
  "unsaved-tickets": local<TablePlace[]>([]),
  teaching: backedUp<TeacherPlace[]>([]),
  attending: local<PupilPlace[]>([]),
  parties: backedUp<PartyPlace[]>([]),
  hosted: backedUp<Hosted[]>([]),
  visited: local<Visited[]>([]),

  // Games played.
  awaited: local<AwaitedGame[]>([]),
  /** The last game of each room that has been noted as over. */
  copied: local<[code: string, game: number, finishedAt: number][]>([]),
  "last-views": local<LastView[]>([]),
  "has-played": local(false),
  /** Null until the history has been looked through. */
  "has-scores": local<boolean | null>(null),
  /** Those that the history lacks: of real cards, and from other phones. */
  results: backedUp<Result[]>([]),
  "score-notes": backedUp<ScoreNotes>({}),
  /** The prizes that have been announced. */
  "prizes-seen": local<string[]>([]),
  days: backedUp<Days>({}),
  /** When each was first beaten. */
  rivals: backedUp<Record<string, number>>({}),
  children: backedUp<Child[]>([]),
  homework: backedUp<Attempt[]>([]),
  "team-game": local<TeamGame | null>(null),

  // Rules, and the editor's two drafts: its own, and that of a table's rules.
  "house-rules": backedUp<RuleFile[]>([]),
  "usual-rules": backedUp<RuleFile | null>(null),
  "draft-rules": backedUp<RuleFile | null>(null),
  "draft-rules-undo": backedUp<RuleFile[]>([]),
  "draft-rules-held": local<RuleFile>({}),
  "draft-rules-card": local<CardEdit | null>(null),
  "draft-rules-line": local<LineEdit | null>(null),
  "table-draft": backedUp<RuleFile | null>(null),
  "table-draft-undo": backedUp<RuleFile[]>([]),
  "table-draft-held": local<RuleFile>({}),
  "table-draft-card": local<CardEdit | null>(null),
  "table-draft-line": local<LineEdit | null>(null),
  "table-draft-of": backedUp(""),
  "lives-stepping": backedUp({ reached: "", lives: 0, big: 0 }),

  // Forms, as they were last filled in.
  score: backedUp<SavedScore | null>(null),
  "score-names": backedUp<string[]>([]),
  "score-counting": backedUp(false),
  "local-names": backedUp<string[] | null>(null),
  "sums-table": backedUp({ grownUp: false, openHands: false }),
  lesson: backedUp({ minutes: 15, table_size: 3 }),
};

export type SavedKey = keyof typeof SAVED;
export type Saved = { [K in SavedKey]: (typeof SAVED)[K]["initial"] };
export type BackedUpKey = {
  [K in SavedKey]: (typeof SAVED)[K]["inBackup"] extends true ? K : never;
}[SavedKey];

export const backedUpKeys = () =>
  (Object.keys(SAVED) as SavedKey[]).filter((key): key is BackedUpKey => SAVED[key].inBackup);
