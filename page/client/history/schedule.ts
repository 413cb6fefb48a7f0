// When awaited games are fetched, and finished homework is handed in.

import { route } from "#ui/browser/route";
import { awaited } from "./awaited";
import { collect } from "./collect";
import { handInResults } from "../homework";

const ASKS_EVERY_MS = 20_000;

/** From now on, for as long as the page is open. */
export function keepCollecting() {
  const again = () => {
    if (awaited().length && !document.hidden) collect();
  };
  route.watch(() => setTimeout(again));
  setInterval(again, ASKS_EVERY_MS);
  addEventListener("online", again);
  if (awaited().length) collect(true);
  setInterval(handInResults, ASKS_EVERY_MS);
  addEventListener("online", handInResults);
  handInResults();
}
