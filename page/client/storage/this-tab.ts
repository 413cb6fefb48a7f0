import { useState } from "preact/hooks";
import { PREFIX } from "./upgrades";

/** A flag that outlasts a reload, and is not set in any other tab. */
export function useInThisTab(key: string): [boolean, (on: boolean) => void] {
  const [isOn, setOn] = useState(() => unlessBlocked(() => PREFIX + key in sessionStorage));
  const store = (on: boolean) =>
    on ? sessionStorage.setItem(PREFIX + key, "") : sessionStorage.removeItem(PREFIX + key);
  return [
    Boolean(isOn),
    (on) => {
      unlessBlocked(() => store(on));
      setOn(on);
    },
  ];
}

function unlessBlocked<T>(use: () => T) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
