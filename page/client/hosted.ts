// The end of a table or a gathering that this device has run for others.

import { abandon } from "./history/awaited";
import { collect } from "./history/collect";
import { hostOf, isHosted } from "./host";
import { noteDeleted } from "./storage/deleted";
import { forgetPlace, keepPlace } from "./storage/places";

export function noteGone(code: string) {
  keepPlace("hosted", code, { isGone: true, at: Date.now() });
  for (const list of ["tickets", "unsaved-tickets", "parties"] as const) forgetPlace(list, code);
}

/** No restore brings it back unasked. */
export function noteErased(code: string) {
  if (!isHosted(code)) return;
  noteGone(code);
  noteDeleted([code]);
}

export async function closeHosted(code: string) {
  abandon(code);
  await collect();
  await hostOf(code).close?.(code);
  noteErased(code);
}
