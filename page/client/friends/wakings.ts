// Tells when this page has been asleep, or its network has come back.

import { reconnectRelays } from "./relays";

const TICK_MS = 500;
const ASLEEP_MS = 3000;

const listeners: Set<(hasWoken: boolean) => void> = new Set();
let tickedAt = Date.now();

function tick(hasWoken = Date.now() - tickedAt > ASLEEP_MS && !document.hidden) {
  // A hidden tab's timers may be slowed, so its long gaps count only once it is seen again.
  if (!document.hidden || Date.now() - tickedAt < ASLEEP_MS) tickedAt = Date.now();
  if (hasWoken) reconnectRelays();
  for (const listener of listeners) listener(hasWoken);
}

setInterval(tick, TICK_MS);
document.addEventListener("visibilitychange", () => tick());
addEventListener("online", () => tick(true));

/** Calls back twice a second. Returns the way to stop. */
export function onTick(listener: (hasWoken: boolean) => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
