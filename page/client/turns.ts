// Which tables are waiting for this device's move, for Home, the tab's title and the app's badge.

import { route } from "#ui/browser/route";
import { waitingTables } from "#ui/controls/page";
import { isTemporary, type Refusal } from "#ui/refusal";
import { hostOf } from "./host";
import { watchSaved } from "./storage/saved";
import type { TablePlace } from "./storage/types";
import { isOpenToOthers, noteTurn, tables } from "./tables";

const ASKS_EVERY_MS = 10_000;
/** Looking for a friend's device uses public relays, so it goes on only for a while. */
const FRIEND_ASKED_FOR_MS = 600_000;
const MOST_ASKED = 5;

const lost: Set<string> = new Set();

const isShared = ({ code, company }: TablePlace) => isOpenToOthers(code) && company?.length;

async function ask({ code, token = "" }: TablePlace) {
  const isOnTurn = await hostOf(code)
    .ask("turn", { code, token }, { isQuiet: true })
    .catch((refusal: Refusal) => (isTemporary(refusal) ? undefined : null));
  if (isOnTurn === null) lost.add(code);
  if (isOnTurn !== undefined && code !== route.value.code) noteTurn(code, Boolean(isOnTurn));
}

function askAll() {
  const isWorthAsking = ({ code, at, over, round }: TablePlace) =>
    code !== route.value.code &&
    !lost.has(code) &&
    (!hostOf(code).visit ||
      (round && !over && Math.min(Date.now() - at, performance.now()) < FRIEND_ASKED_FOR_MS));
  tables().filter(isShared).filter(isWorthAsking).slice(0, MOST_ASKED).forEach(ask);
}

function show() {
  const waiting = tables().filter((place) => isShared(place) && place.isOnTurn);
  const elsewhere = waiting.filter(({ code }) => code !== route.value.code).length;
  if (elsewhere !== waitingTables.value.count) waitingTables.set({ count: elsewhere });
  navigator.setAppBadge?.(waiting.length).catch(() => {});
}

/** From now on, for as long as the page is open, even while it is hidden. */
export function followTurns() {
  for (const list of ["tickets", "unsaved-tickets"] as const) watchSaved(list, show);
  route.watch(show);
  setInterval(askAll, ASKS_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || askAll());
  show();
  askAll();
}
