// Which screen is showing. An address here is a table's code, then a screen: "KQXT#tv", "#rules".
import { codeIn } from "./codes";
import { cameFrom, visit } from "./history";
import { BASE, IS_STATIC } from "./site";
import { Store } from "../store";

/** A static host has no page at a table's code, so there the code goes in the query. */
export const linkTo = (address: string) =>
  BASE + (IS_STATIC ? address.replace(/^[A-Z]+/, "?table=$&") : address);

function here() {
  const [screen = "", detail = ""] = location.hash.slice(1).split("/");
  const named = IS_STATIC
    ? new URLSearchParams(location.search).get("table")
    : location.pathname.split("/").pop();
  const code = codeIn(named ?? "");
  return { code, screen: named && !code ? "lost" : screen, detail };
}

export const route = new Store(here());
addEventListener("popstate", () => route.set(here()));

/** To an address such as "", "KQXT" or "KQXT#tv". */
export function go(address: string, replace = false) {
  visit(linkTo(address), replace || linkTo(address) === location.href);
  route.set(here());
}

/** For a step back, which should not leave the step being undone in the way of Back. */
export const goBack = (address: string) =>
  cameFrom(linkTo(address)) ? history.back() : go(address, true);

// Following links without a page load keeps the socket open and the sound unlocked.
addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (
    link &&
    plain &&
    !link.target &&
    !link.hasAttribute("download") &&
    link.href.startsWith(BASE)
  ) {
    event.preventDefault();
    visit(link.href, link.href === location.href);
    route.set(here());
  }
});
