import { useLayoutEffect } from "preact/hooks";
import { useRedraw } from "./hooks";

/** State that components watch. */
export class Store<T extends object> {
  private readonly watchers = new Set<() => void>();

  constructor(public value: T) {}

  set(changes: Partial<T>) {
    this.value = { ...this.value, ...changes };
    for (const watcher of this.watchers) watcher();
  }

  /** Returns the way to stop. */
  watch(watcher: () => void) {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

export function useStore<T extends object>(store: Store<T>) {
  const redraw = useRedraw();
  useLayoutEffect(() => store.watch(redraw), [store]);
  return store.value;
}
