// An address here is a table's code, then a screen: "KQXT#tv", "#rules". This turns one into a URL,
// and back. A secret code goes in the fragment, which a browser sends to no site.

import { codeIn, isSecret, SECRET, written } from "./codes";
import { BASE, IS_STATIC } from "./site";

const PAGE_AND_SCREEN = new RegExp(`^([^#]*(?:#(${SECRET})(?![A-Z]))?)[#/]?(.*)`, "i");

export function linkTo(address: string, base = BASE) {
  const [, code = "", screen = ""] = address.match(/^([A-Z]*)#?(.*)/) ?? [];
  if (isSecret(code)) return `${base}#${written(code)}${screen && `/${screen}`}`;
  // A static host has no page at a table's code, so there the code goes in the query.
  return base + (IS_STATIC && code ? `?table=${address}` : address);
}

/** `page` is the URL of the table itself, or of Home. */
export function partsOf(url: string) {
  const [, page = "", secret = "", screen = ""] = url.match(PAGE_AND_SCREEN) ?? [];
  return { page, secret, screen };
}

export function here() {
  const { secret, screen: rest } = partsOf(location.href);
  const [screen = "", detail = ""] = rest.split("/");
  const inPage = IS_STATIC
    ? new URLSearchParams(location.search).get("table")
    : location.pathname.split("/").pop();
  const named = secret || inPage || "";
  const code = codeIn(named);
  // No screen's name has a capital, so that is a secret which has been cut short or mistyped.
  const isLost = !code && (named || /^([A-Z]|\w{4}-)/.test(screen));
  return { code, screen: isLost ? "lost" : screen, detail };
}
