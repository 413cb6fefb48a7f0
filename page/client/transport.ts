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

export type Tag = keyof Requests;
export type Asks<K extends Tag> = Requests[K]["asks"];
export type AnswerTo<K extends Tag> = Requests[K]["answer"];

/** What passes as a rule set: a preset's name, or a file. */
export type RulesSource = string | RuleFile;
type GatheringFrame = ClassFrame | PartyNews | ErrorFrame | PongFrame;
export type Command = { [K in keyof Commands]: { type: K } & Commands[K] }[keyof Commands];

export interface AskOptions {
  /** Nobody is shown that they are waiting. */
  isQuiet?: boolean;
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

export interface HostInfo {
  /** Where other devices can reach it. */
  addresses: string[];
  /** What new tables start with, if its owner has chosen. */
  rules: RuleFile | null;
  unreached: boolean;
}

/** Screens look at what a transport `can` do, and never at which one it is. */
export interface Transport {
  /** `invite`: other devices can reach this host. `save`: its games outlast the tab. */
  can: { invite: boolean; save: boolean };
  /** Rejects with a `Refusal`. */
  ask<K extends Tag>(tag: K, request: Asks<K>, options?: AskOptions): Promise<AnswerTo<K>>;
  /** To a room. With no token, as an onlooker. */
  connect(code: string, token: string | null, listener: Listener<Frame>): Connection;
  /** A class or a party. */
  follow(code: string, token: string | null, listener: Listener<GatheringFrame>): Connection;
  /** Asked afresh each time, since a laptop's address changes with its Wi-Fi. */
  describe(): Promise<HostInfo>;
  /** For a room that this device had to itself, and no longer wants. */
  discard(code: string, token: string): void;
  /** The address of a picture of the link to a code, where others can be invited. */
  qrCode?(code: string, address: string): string;
}

/** All that it takes to reach a table, a class or a party. */
export interface Ticket {
  code: string;
  token: string | null;
  transport: Transport;
}
