// What a host's page and a guest's say to each other, beside the calls that go to the worker.
// A call is a JSON object, and a signal a JSON list.

import shapes from "#protocol-shapes.json";
import type { Proof } from "./keys";
import { isObject } from "../storage/shapes";

export const VERSION = shapes.version;

export interface Greeting extends Proof {
  version: string;
  name: string;
  isFull: boolean;
}

export interface Pulse {
  /** It changes whenever the host has forgotten this guest's calls, and is 0 while it starts. */
  life: number;
  isAway: boolean;
}

export interface Signals {
  greeting: Greeting;
  pulse: Pulse;
  /** A guest's answer to either. */
  echo: { version: string };
}

export const signal = <K extends keyof Signals>(type: K, fields: Signals[K]) =>
  JSON.stringify([type, fields]);

export const isSignal = (text: string) => text.startsWith("[");

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readSignal(text: string): [type: unknown, fields: Record<string, unknown>] {
  const [type, fields] = (parsed(text) as unknown[] | undefined) ?? [];
  return [type, isObject(fields) ? fields : {}];
}
