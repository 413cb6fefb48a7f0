// Whether the browser has promised to keep what this app stores.

import { useAnswer } from "#ui/hooks";
import { recall, remember, useSaved } from "../storage/saved";

let hasAsked = false;

export async function askToKeep() {
  if (hasAsked) return;
  hasAsked = true;
  const isPromised = await navigator.storage?.persist?.().catch(() => false);
  if (!isPromised && !recall("storage-warning")) remember("storage-warning", "due");
}

/** If the browser has refused, and still does, the way to put away the warning about it. */
export function useStorageWarning() {
  const [warning, setWarning] = useSaved("storage-warning");
  const { value: isPromised, current } = useAnswer(
    async () => navigator.storage?.persisted?.(),
    null,
  );
  return warning === "due" && current && !isPromised && (() => setWarning("seen"));
}
