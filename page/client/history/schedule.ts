// When awaited games are fetched. The code that does it is itself fetched only then.

import { route } from "#ui/browser/route";
import { awaited } from "./awaited";

const ASKS_EVERY_MS = 20_000;

/** With `all`, even those that have long been waiting. */
export const collect = (all?: boolean) =>
  import("./collect").then(
    (module) => module.collectGames(all),
    () => {},
  );

/** From now on, for as long as the page is open. */
export function keepCollecting() {
  const again = () => {
    if (awaited().length && !document.hidden) collect();
  };
  route.watch(() => setTimeout(again));
  setInterval(again, ASKS_EVERY_MS);
  addEventListener("online", again);
  if (awaited().length) collect(true);
}
