// The one way to a host, wherever that runs.

import type {
  ClassFrame,
  Commands,
  ErrorFrame,
  Frame,
  PartyNews,
  PongFrame,
  Progress,
  Requests,
  RuleFile,
} from "#protocol";
import type { Store } from "#ui/store";

export type Tag = keyof Requests;
export type Asks<K extends Tag> = Requests[K]["asks"];
export type AnswerTo<K extends Tag> = Requests[K]["answer"];

/** What passes as a rule set: a preset's name, or a file. */
export type RulesSource = string | RuleFile;
export type GatheringFrame = ClassFrame | PartyNews | ErrorFrame | PongFrame;
export type Command = { [K in keyof Commands]: { type: K } & Commands[K] }[keyof Commands];

export interface AskOptions {
  /** Nobody is shown that they are waiting. */
  isQuiet?: boolean;
  /** Others are to be invited to what it opens. */
  isShared?: boolean;
  signal?: AbortSignal;
  /** How many milliseconds of silence to put up with. */
  patience?: number;
  onProgress?: (progress: Progress) => void;
}

export interface Listener<F> {
  frame(frame: F): void;
  /** The connection is lost, and is being made again. */
  down(blocked: boolean): void;
}

export interface Connection {
  /** Whether it could be sent. */
  send(command: Command): boolean;
  close(): void;
}

/** Asked afresh each time, since a laptop's address changes with its Wi-Fi. */
export interface HostInfo {
  /** Where other devices can reach it. */
  addresses: string[];
  /** What new tables start with, if its owner has chosen. */
  rules: RuleFile | null;
  unreached: boolean;
}

/** What keeps a guest and a host's device apart. `finding` is too soon to say. */
export type Obstacle =
  | "finding"
  | "away"
  | "no_relay"
  | "kept_apart"
  | "version"
  | "full"
  | "garbled";

export interface Reach {
  obstacle: Obstacle | null;
  /** Whether requests get through, as they may even while the host's owner is away. */
  isAnswering: boolean;
  /** The host's, if it is known. */
  name: string;
  /** When the host's clocks stopped, on the `performance.now()` clock. */
  stoppedAt: number | null;
}

/** Screens look at what a transport offers, and never at which one it is. */
export interface Transport {
  /** Whether its games outlast the tab. */
  readonly saves: boolean;
  /** Where relays introduce the devices, how that is going. */
  reach?: Store<Reach>;
  /** For a friend's device: keeps looking for it, until the function that it returns is called. */
  visit?(): () => void;
  /** Rejects with a `Refusal`. */
  ask<K extends Tag>(tag: K, request: Asks<K>, options?: AskOptions): Promise<AnswerTo<K>>;
  /** To a room. With no token, as an onlooker. */
  connect(code: string, token: string | null, listener: Listener<Frame>): Connection;
  /** A class or a party. */
  follow(code: string, token: string | null, listener: Listener<GatheringFrame>): Connection;
  /** For a room that this device had to itself, and no longer wants. */
  discard?(code: string, token: string): void;
  /** For a table or a party that this device runs for others. */
  close?(code: string): Promise<unknown>;
  describe?(): Promise<HostInfo>;
}

/** All that it takes to reach a table, a class or a party. */
export interface Ticket {
  code: string;
  token: string | null;
  transport: Transport;
}
