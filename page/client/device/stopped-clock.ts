// Where the host's clock stood, so that after a reload it goes on from there.

import { OWN_NAME } from "#ui/browser/site";

const KEY = `${OWN_NAME} clock`;

export function stoppedAt() {
  try {
    return Number(localStorage[KEY]) || undefined;
  } catch {
    return undefined;
  }
}

export function noteTime(time: number | null) {
  try {
    if (time === null) localStorage.removeItem(KEY);
    else localStorage[KEY] = time;
  } catch {
    // A reload then counts as time gone by.
  }
}
