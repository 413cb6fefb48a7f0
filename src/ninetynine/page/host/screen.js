// A TV says who it is, so that a lock which bars onlookers leaves it on.
import { toBase64Url } from "../lib/files.js";
import { route } from "../lib/route.js";
import { recall } from "../lib/saved.js";

const KEY = "ninetynine.screen";
const fresh = toBase64Url(crypto.getRandomValues(new Uint8Array(18)));

/** Nothing unless this tab is a TV. In a browser that has a place at the party, that place's token. */
export function screenKey() {
  const { code, screen } = route.value;
  if (screen !== "tv" && screen !== "show") return undefined;
  const places = recall("parties", /** @type {import("../party/asking.js").Place[]} */ ([]));
  const place = places.find((each) => each.code === code);
  return place?.host ?? place?.token ?? ownKey();
}

function ownKey() {
  try {
    return (sessionStorage[KEY] ??= fresh);
  } catch {
    return fresh;
  }
}
