// A TV's connection to its party. Nobody is at its keyboard, so it finds its own way back in.

import { useRef } from "preact/hooks";
import type { Glance } from "#protocol";
import { useTimeout } from "#ui/hooks";
import { ticketTo } from "#client/host";
import { useParty } from "./state";

const RETRY_MS = 5000;
const MAY_REOPEN = ["room_locked", "nobody_here"];

export function useTvConnection(code: string, onGlances: (tables: Glance[]) => void) {
  const connection = useParty(ticketTo(code), onGlances);
  const { party, shutOut, retry } = connection;
  useTimeout(retry, shutOut !== null && MAY_REOPEN.includes(shutOut.code) && RETRY_MS, [shutOut]);
  // The reason stays on show while it tries again.
  const why = useRef(shutOut);
  why.current = shutOut ?? (party ? null : why.current);
  return { ...connection, shutOut: why.current };
}
