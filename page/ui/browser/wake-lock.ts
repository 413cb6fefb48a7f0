import { useEffect } from "preact/hooks";

/** Keeps the screen on. Plain HTTP has no wake lock; there, the connection recovers on waking. */
export function useWakeLock(isWanted = true) {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
