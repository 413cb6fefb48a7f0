// A TV's line to its party. Nobody is at its keyboard, so it finds its own way back in.
import { useEffect, useRef } from "../lib/ui.js";
import { useParty } from "./asking.js";

const RETRY_MS = 5000;
const MAY_REOPEN = ["room_locked", "nobody_here"];

/** @param {string} code @param {(tables: Glance[]) => void} glanced */
export function useScreen(code, glanced) {
  const line = useParty(code, null, glanced);
  const { party, shutOut, retry } = line;
  useEffect(() => {
    const timer = shutOut && MAY_REOPEN.includes(shutOut.code) ? setTimeout(retry, RETRY_MS) : 0;
    return () => clearTimeout(timer);
  }, [shutOut]);
  // The reason stays on show while it tries again.
  const why = useRef(shutOut);
  why.current = shutOut ?? (party ? null : why.current);
  return { ...line, shutOut: why.current };
}
