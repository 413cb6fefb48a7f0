// A TV says who it is, so that a lock which bars onlookers leaves it on.

import { newKey } from "#ui/browser/files";
import { route } from "#ui/browser/route";
import { placeIn } from "./storage/places";

const KEY = "ninetynine.screen";
const fresh = newKey();

/**
 * Nothing unless this tab is a TV. In a browser that has a place at the party, that place's token.
 */
export function screenKey() {
  const { code, screen } = route.value;
  if (screen !== "tv" && screen !== "show") return undefined;
  const place = placeIn("parties", code);
  return place?.host ?? place?.token ?? ownKey();
}

function ownKey() {
  try {
    return (sessionStorage[KEY] ??= fresh);
  } catch {
    return fresh;
  }
}
