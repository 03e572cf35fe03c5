/**
 * This page's progress store, and notifications of its changes. Other features import this module.
 * page.js creates the one store, and later bundles find it on `window` instead of bundling a copy.
 */
import type { ProgressStore } from "./store.ts";

const CHANGE_EVENT = "progress-changed";
const STORE_KEY = Symbol.for("bayes-by-example.progress");

type StoreHolder = { [STORE_KEY]?: ProgressStore };

export function registerProgress(store: ProgressStore): void {
  (window as StoreHolder)[STORE_KEY] = store;
}

/** False if page.js has failed to load, which the page reports. */
export function hasProgress(): boolean {
  return STORE_KEY in window;
}

export function getProgress(): ProgressStore {
  const store = (window as StoreHolder)[STORE_KEY];
  if (!store) throw new Error("There is no progress store, because page.js has not run");
  return store;
}

/**
 * Calls `listener` when another tab changes an entry. It is called without arguments when any
 * entry may have changed: after a return from the back/forward cache, or when storage is cleared.
 */
export function onExternalChange(listener: (kind?: string, id?: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === null) return listener();
    const [kind, id] = getProgress().parseStorageKey(key) ?? [];
    if (id) listener(kind, id);
    else if (kind === "cleared") listener();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) listener();
  });
}

/** Tells this page's other features that progress was recorded, imported or cleared. */
export function dispatchProgressChange(): void {
  dispatchEvent(new Event(CHANGE_EVENT));
}

export function onProgressChange(listener: () => void): void {
  addEventListener(CHANGE_EVENT, listener);
}
