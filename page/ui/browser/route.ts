// Which screen is showing.
import { here, linkTo } from "./address";
import { cameFrom, visit } from "./history";
import { BASE } from "./site";
import { Store } from "../store";

export { linkTo };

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
