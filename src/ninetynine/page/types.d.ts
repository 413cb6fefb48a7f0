// The page's own types. What passes to and from the host is in protocol.d.ts.

type Children = import("preact").ComponentChildren;
type RuleFile = Record<string, any>;
type RulesSource = string | RuleFile;
type Effect = Pick<Group, "amounts" | "words" | "condition" | "otherwise">;
type TurnWord = Group["words"][number];
/** What the board draws, whether the cards are a room's or real ones. */
type TableState = Pick<
  View,
  "lives" | "in_round" | "dealer" | "turn" | "total" | "direction" | "round" | "points"
> &
  Partial<Pick<View, "hand_sizes" | "stock_size" | "known">>;
/** A person's look, or a bot's. */
type Character = Pick<Member, "face" | "colour">;
type Taken = Pick<Doorway, "faces" | "colours">;

/** The host's, or one that the page has made itself. */
type Refusal = Partial<Omit<Refused, "code">> & {
  code:
    | Refused["code"]
    | (
        | "offline"
        | "outdated"
        | "bad_code"
        | "bad_link"
        | "bad_backup"
        | "name_moving"
        | "rules_name_taken"
      )
    | ("score_few" | "score_full" | "score_stale" | "unreadable" | "bad_server")
    | "no_consequence";
};
interface Answer<T> {
  value?: T;
  error?: Refusal;
  /** Whether these are about the latest question. */
  current: boolean;
  retry: () => void;
}
interface Waiting {
  /** Nobody is shown that they are waiting. */
  isQuiet?: boolean;
  signal?: AbortSignal;
  /** How long a silence to put up with. */
  patience?: number;
  onProgress?: (progress: Progress) => void;
}

type RoomListener = Listener<Frame>;
interface Listener<F> {
  frame: (frame: F) => void;
  /** The connection is lost, and is being made again. */
  down: (blocked: boolean) => void;
}
interface RoomLine {
  /** Whether it could be sent. */
  send: (frame: object) => boolean;
  close: () => void;
}
interface HostDoor {
  /** `invite`: other devices can reach this host. */
  can: { invite: boolean; save: boolean };
  /** Rejects with a `Refusal`. */
  ask: <K extends keyof Requests>(
    kind: K,
    asked: Requests[K]["asks"],
    waiting?: Waiting,
  ) => Promise<Requests[K]["answer"]>;
  connect: (code: string, token: string | null, on: RoomListener) => RoomLine;
  /** Asked afresh each time, since a laptop's address changes with its Wi-Fi. */
  describe: (
    waiting?: Waiting,
  ) => Promise<{ addresses: string[]; rules: RuleFile | null; unreached: boolean }>;
  /** For a room that this device had to itself, and no longer wants. */
  discard: (code: string, token: string) => void;
}

/** Everything that the page knows about the room that it is in. */
interface RoomState {
  link: "connecting" | "open" | "reconnecting" | "blocked";
  /** Why the room will not have us, once that is final. */
  shutOut: Refusal | null;
  seq: number;
  phase: StateFrame["phase"];
  seat: number | null;
  you: number | null;
  view: View | null;
  room: RoomInfo | null;
  sheet: Sheet | null;
  here: number[];
  log: GameEvent[];
  /** What the last change made happen. A new array is the cue for motion. */
  latest: GameEvent[];
  /** A move that has been sent and is shown as made, but is not yet confirmed. */
  pending: { seq: number; move: Move } | null;
  /** The seat whose latest move was made on this page, and so has been shown already. */
  playedHere: number | null;
  /** On the `performance.now()` clock. */
  deadline: number | null;
  /** Of those on this device who answer sums. */
  practice: Practising[];
  /** For a party's guest who has no hand. */
  predicting: Predicting | null;
  /** How the latest answer from this page was marked. */
  marked: Marked | null;
  hint: HintFrame | null;
  pin: PinFrame | null;
  reactions: Record<number, ReactionFrame>;
  /** A stuck hand that is on show. All else stays as it was just before. */
  stuck: Stuck | null;
}
/** The same, once the first state has arrived. */
interface InRoom extends RoomState {
  room: RoomInfo;
  sheet: Sheet;
}
interface InGame extends InRoom {
  view: View;
}

/** A player as the board draws them. */
interface Sitter extends Character {
  name: string;
  bot?: boolean;
  away?: boolean;
  /** Played by a bot, though it has not a robot's face. */
  minded?: boolean;
  reaction?: ReactionFrame;
}

/** A moment that is played out: a stuck hand, or a card that ends a round or puts someone out. */
interface Stuck {
  cause: Folded | Played;
  /** What came of it, up to the next deal or the game's end. */
  after: GameEvent[];
  barred: Barred[];
  /** The seat that made it impossible to play. */
  trapper?: number;
  /** The two who are left, if it has just come to that. */
  duel?: number[];
  isDuelShowing?: boolean;
}

/** A way to play a card, as a sum to answer. To a player who judges what fits, it may be `barred`. */
type Asked = Move & { barred?: Barred };
