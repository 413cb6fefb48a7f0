import { useState } from "./ui.js";
import { PREFIX } from "./upgrades.js";

/** A flag that outlasts a reload, and is not set in any other tab. @param {string} key @returns {[boolean, (on: boolean) => void]} */
export function useInThisTab(key) {
  const [isOn, setOn] = useState(() => unlessBlocked(() => PREFIX + key in sessionStorage));
  /** @param {boolean} on */
  const store = (on) =>
    on ? sessionStorage.setItem(PREFIX + key, "") : sessionStorage.removeItem(PREFIX + key);
  return [Boolean(isOn), (on) => (unlessBlocked(() => store(on)), setOn(on))];
}

/** @template T @param {() => T} use */
function unlessBlocked(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
