import { getCourseRootUrl, isOpenedFromDisk } from "../core/page.ts";
import { SafeStorage } from "../core/storage.ts";
import { ProgressStore } from "./store.ts";

const PERSISTENCE_KEY = "bayes-by-example/persistence-requested";

/** Asks the browser not to evict this site's storage. Firefox prompts, so ask once in a session. */
function requestPersistentStorage(): void {
  const session = new SafeStorage(() => sessionStorage);
  if (session.getItem(PERSISTENCE_KEY) || !session.setItem(PERSISTENCE_KEY, "true")) return;
  // navigator.storage is undefined over plain HTTP.
  navigator.storage?.persist?.().catch(() => {});
}

/** Opens this copy of the course's progress in `localStorage`. */
export function openLocalStore(): ProgressStore {
  // On disk the path is no identity: moving the directory must not lose the reader's progress.
  const scope = isOpenedFromDisk() ? "file" : getCourseRootUrl().pathname;
  return new ProgressStore(new SafeStorage(() => localStorage), scope, (kind) => {
    if (kind !== "place") requestPersistentStorage();
  });
}
