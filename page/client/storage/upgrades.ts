// The way forward for what a browser remembers. Each key starts with the version that wrote it.

import { IS_STATIC, OWN_NAME } from "#ui/browser/site";

type Upgrade = (remembered: Record<string, unknown>) => Record<string, unknown>;

/** Each takes all that is remembered up one version, from 1. A released one never changes. */
const UPGRADES: Upgrade[] = [];

const prefixOf = (version: number) => `${IS_STATIC ? OWN_NAME : "ninetynine"}.${version}.`;

export const PREFIX = prefixOf(UPGRADES.length + 1);

/** The old keys go only once the new ones are in, so a full store loses nothing. */
export function upgradeStorage(upgrades: Upgrade[]) {
  upgrades.forEach((upgrade, place) => {
    const [old, next] = [prefixOf(place + 1), prefixOf(place + 2)];
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(old));
    if (!keys.length) return;
    const entries = keys.map((key) => [key.slice(old.length), JSON.parse(localStorage[key])]);
    for (const [key, value] of Object.entries(upgrade(Object.fromEntries(entries)))) {
      if (!(next + key in localStorage)) localStorage[next + key] = JSON.stringify(value);
    }
    for (const key of keys) localStorage.removeItem(key);
  });
}

/**
 * A pupil's name was once kept with their place in a class, where deleting them cannot reach it.
 */
function forgetPupilsNames() {
  const key = `${PREFIX}attending`;
  const nameless = (field: string, value: unknown) => (field === "name" ? undefined : value);
  if (key in localStorage)
    localStorage[key] = JSON.stringify(JSON.parse(localStorage[key]), nameless);
}

/** Comes before anything is read. */
export function upgradeSaved() {
  try {
    upgradeStorage(UPGRADES);
    forgetPupilsNames();
  } catch {
    // Storage is blocked or full. The next visit tries again.
  }
}
