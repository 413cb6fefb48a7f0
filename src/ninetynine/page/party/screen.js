// A TV's line to its party. Nobody is at its keyboard, so it finds its own way back in.
import { keepPlace } from "../gathering/line.js";
import { useEffect, useRef, useState } from "../lib/ui.js";
import { useParty, usePlaces } from "./asking.js";

const RETRY_MS = 5000;

/** @param {string} code @param {(tables: Glance[]) => void} glanced */
export function useScreen(code, glanced) {
  const saved = usePlaces().find((each) => each.code === code)?.screen ?? null;
  // A newer token waits until it is needed, since changing over blanks the screen.
  const [token, setToken] = useState(saved);
  const line = useParty(code, token, glanced);
  const { party, shutOut, retry } = line;
  useEffect(() => {
    if (shutOut && saved !== token) setToken(saved);
    else if (shutOut?.code === "bad_token") keepPlace("parties", code, { screen: undefined });
    const timer = shutOut?.code === "room_locked" ? setTimeout(retry, RETRY_MS) : 0;
    return () => clearTimeout(timer);
  }, [shutOut, saved]);
  // The reason stays on show while it tries again.
  const why = useRef(shutOut);
  if (shutOut?.code !== "bad_token" && saved === token) why.current = shutOut ?? why.current;
  if (party && !shutOut) why.current = null;
  return { ...line, shutOut: why.current };
}
