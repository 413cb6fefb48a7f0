// Every page is one level deep, so addresses stay relative and work under any sub-path.
import { Store } from "./store.js";

export const BASE = new URL(".", location.href).href;

/** A room code as people type it. @param {string} typed */
export const tidyCode = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/[\s.-]/g, "")
    .toUpperCase();

function here() {
  const [screen = "", detail = ""] = location.hash.slice(1).split("/");
  const last = location.pathname.split("/").pop() ?? "";
  return { code: tidyCode(decodeURIComponent(last)), screen, detail };
}

export const route = new Store(here());
addEventListener("popstate", () => route.set(here()));

/** @param {string} address such as "", "KQXT" or "KQXT#tv" @param {boolean} [replace] */
export function go(address, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", BASE + address);
  route.set(here());
}

// Following links without a page load keeps the socket open and the sound unlocked.
addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (
    link &&
    plain &&
    !link.target &&
    !link.hasAttribute("download") &&
    link.href.startsWith(BASE)
  ) {
    event.preventDefault();
    go(link.href.slice(BASE.length));
  }
});
