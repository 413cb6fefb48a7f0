// Whether the browser has promised to keep what this app stores.
import { recall, remember, useSaved } from "../lib/saved.js";
import { useAnswer } from "../lib/store.js";

const KEY = "storage-warning";
let hasAsked = false;

export async function askToKeep() {
  if (hasAsked) return;
  hasAsked = true;
  const isPromised = await navigator.storage?.persist?.().catch(() => false);
  if (!isPromised && !recall(KEY, "")) remember(KEY, "due");
}

/** If the browser has refused, and still does, the way to put away the warning about it. */
export function useRefusal() {
  const [warning, setWarning] = useSaved(KEY, "");
  const { value: isPromised, current } = useAnswer(
    async () => navigator.storage?.persisted?.(),
    null,
  );
  return warning === "due" && current && !isPromised && (() => setWarning("seen"));
}
