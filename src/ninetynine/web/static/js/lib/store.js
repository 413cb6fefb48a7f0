import { useEffect, useLayoutEffect, useState } from "./ui.js";

/** State that components watch. @template {object} T */
export class Store {
  /** @param {T} value */
  constructor(value) {
    this.value = value;
    /** @type {Set<() => void>} */
    this.watchers = new Set();
  }

  /** @param {Partial<T>} changes */
  set(changes) {
    this.value = { ...this.value, ...changes };
    for (const watcher of this.watchers) watcher();
  }
}

/** @template {object} T @param {Store<T>} store */
export function useStore(store) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const watcher = () => redraw({});
    store.watchers.add(watcher);
    return () => void store.watchers.delete(watcher);
  }, [store]);
  return store.value;
}

/**
 * The latest answer to `ask`, which is asked again whenever `key` changes.
 * @template T @param {() => Promise<T>} ask @param {unknown} key
 * @returns {{value?: T, error?: Refusal, current: boolean}}
 */
export function useAnswer(ask, key) {
  const asked = JSON.stringify(key);
  const [answer, setAnswer] = useState(
    /** @type {{value?: T, error?: Refusal, to?: string}} */ ({}),
  );
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ value, to: asked }),
      (error) => wanted && setAnswer(({ value }) => ({ value, error, to: asked })),
    );
    return () => void (wanted = false);
  }, [asked]);
  return { ...answer, current: answer.to === asked };
}
