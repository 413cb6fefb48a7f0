// What this device remembers. Where storage is blocked or full, it lasts until the tab closes.
import { carried, carry } from "./history.js";
import { PREFIX } from "./upgrades.js";
import { useLayoutEffect, useState } from "./ui.js";

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  if (key in carried()) return JSON.parse(JSON.stringify(carried()[key])) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @type {Set<(key?: string) => void>} */
const watchers = new Set();
addEventListener("storage", ({ key }) => watchers.forEach((w) => w(key?.slice(PREFIX.length))));

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  const { [key]: _, ...others } = carried();
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (key in carried()) carry(others);
  } catch {
    carry({ ...others, [key]: value });
  }
  for (const watcher of watchers) watcher(key);
}

/** Whether what is remembered will outlast this tab. */
export function isLasting() {
  try {
    localStorage.setItem(`${PREFIX}trial`, "");
    localStorage.removeItem(`${PREFIX}trial`);
    return true;
  } catch {
    return false;
  }
}

/**
 * Calls back whenever this tab or another changes what is remembered. Returns the way to stop.
 * @param {string} key @param {() => void} changed
 */
export function watchSaved(key, changed) {
  const watcher = (which = key) => which === key && changed();
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/**
 * Component state that survives a reload, and is the same in every tab.
 * @template T @param {string} key @param {T} otherwise @returns {[T, (value: T) => void]}
 */
export function useSaved(key, otherwise) {
  const [, redraw] = useState({});
  useLayoutEffect(() => watchSaved(key, () => redraw({})), [key]);
  return [recall(key, otherwise), (value) => remember(key, value)];
}
