// What this device remembers. Where storage is blocked or full, it lasts until the tab closes.
import { useState } from "./ui.js";

const PREFIX = "ninetynine.1.";
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? otherwise);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * Component state that survives a reload.
 * @template T @param {string} key @param {T} otherwise @returns {[T, (value: T) => void]}
 */
export function useSaved(key, otherwise) {
  const [value, setValue] = useState(() => recall(key, otherwise));
  return [
    value,
    (next) => {
      remember(key, next);
      setValue(next);
    },
  ];
}
