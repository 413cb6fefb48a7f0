// What this device remembers. Where storage is blocked or full, it lasts until the tab closes.

import { useLayoutEffect } from "preact/hooks";
import { heldInTab, holdInTab } from "#ui/browser/history";
import { useRedraw } from "#ui/hooks";
import { SAVED, type Saved, type SavedKey } from "./registry";
import { PREFIX } from "./upgrades";

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Null if nothing has been saved. */
export function stored<K extends SavedKey>(key: K): Saved[K] | null {
  if (key in heldInTab()) return copyOf(heldInTab()[key] as Saved[K]);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export const recall = <K extends SavedKey>(key: K) =>
  stored(key) ?? (copyOf(SAVED[key].initial) as Saved[K]);

const watchers: Set<(key?: string) => void> = new Set();
addEventListener("storage", ({ key }) => watchers.forEach((w) => w(key?.slice(PREFIX.length))));

/** Null forgets it. */
export function remember<K extends SavedKey>(key: K, value: Saved[K] | null) {
  const { [key]: _, ...others } = heldInTab();
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (key in heldInTab()) holdInTab(others);
  } catch {
    holdInTab({ ...others, [key]: value });
  }
  for (const watcher of watchers) watcher(key);
}

/** Whether what is remembered will outlast this tab. */
export function canPersist() {
  try {
    localStorage.setItem(`${PREFIX}trial`, "");
    localStorage.removeItem(`${PREFIX}trial`);
    return true;
  } catch {
    return false;
  }
}

/** Calls back whenever this tab or another changes what is remembered. Returns the way to stop. */
export function watchSaved(key: SavedKey, changed: () => void) {
  const watcher = (which: string = key) => which === key && changed();
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** Component state that survives a reload, and is the same in every tab. */
export function useSaved<K extends SavedKey>(key: K) {
  const redraw = useRedraw();
  useLayoutEffect(() => watchSaved(key, redraw), [key]);
  return [recall(key), (value: Saved[K]) => remember(key, value)] as const;
}
