import { useLayoutEffect, useRef } from "preact/hooks";

/** When the focused element leaves the page, moves focus to the best place left. */
export function keepFocus() {
  let last: Element | null = null;
  addEventListener("focusin", () => (last = document.activeElement));
  new MutationObserver(() => {
    if (!last || last.isConnected || document.activeElement !== document.body) return;
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const home = scope.querySelector("[data-home]") ?? scope.querySelector("h1, h2");
    if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

/** A ref whose element, or the part of it marked `data-first`, takes focus when `key` changes. */
export function useFocus<T extends HTMLElement>(key?: unknown) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const first = ref.current?.querySelector("[data-first]") ?? ref.current;
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }, [key]);
  return ref;
}
