// The tab's history. Back closes whatever lies over a screen before it leaves that screen.
//
// Each such layer has an entry of its own, at the same address. Closing a layer by hand leaves its
// entry for the next one to use, since going back takes time and would race with what follows.

import { useLayoutEffect, useRef } from "preact/hooks";
import { partsOf } from "./address";

const layers: { close: () => void }[] = [];
let tabState: Record<string, unknown> = history.state?.luggage ?? {};
let shown = { address: location.href, depth: history.state?.depth ?? 0 };

/** How many entries lie between this one and its page's own screen, if that is behind it. */
const detour = (): number | null =>
  history.state?.detour ?? (partsOf(location.href).screen ? null : 0);

function write(how: "pushState" | "replaceState", address: string, depth: number, from?: string) {
  const { page, screen } = partsOf(address);
  const sofar = page === partsOf(location.href).page ? detour() : null;
  const adds = how === "pushState" && sofar !== null && Boolean(screen || depth);
  const steps = adds ? sofar + 1 : (how === "replaceState" && sofar) || null;
  history[how]({ depth, from, luggage: tabState, detour: steps }, "", address);
  shown = { address: location.href, depth };
}

export function visit(address: string, replace: boolean) {
  const from = replace ? history.state?.from : location.href;
  write(replace || shown.depth ? "replaceState" : "pushState", address, 0, from);
}

/** Goes back past every screen opened from this page's own, and says whether it could. */
export function endDetour() {
  const steps = partsOf(location.href).screen && detour();
  if (steps) history.go(-steps);
  return Boolean(steps);
}

/** Whether Back would lead there. */
export const cameFrom = (address: string) => history.state?.from === address;

/** What this tab holds on to through a reload, even where the browser will store nothing. */
export const heldInTab = () => tabState;

export function holdInTab(things: Record<string, unknown>) {
  tabState = things;
  write("replaceState", location.href, shown.depth, history.state?.from);
}

/** For as long as the component is shown, Back closes it. */
export function useBackToClose(close: () => void) {
  const layer = useRef({ close }).current;
  layer.close = close;
  useLayoutEffect(() => {
    layers.push(layer);
    if (shown.depth < layers.length) {
      write("pushState", location.href, layers.length, history.state?.from);
    }
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, []);
}

addEventListener("popstate", () => {
  const [left, depth] = [shown, history.state?.depth ?? 0];
  write("replaceState", location.href, depth, history.state?.from);
  if (left.address !== location.href || depth >= left.depth) return;
  const closing = layers.slice(depth).reverse();
  for (const layer of closing) layer.close();
  if (!closing.length) history.back();
});
