/** Web Storage that never throws. The browser's storage may be blocked or full. */

export type StorageBackend = Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

export class SafeStorage {
  readonly #getBackend: () => StorageBackend;
  /** The items that the backend refused, for the lifetime of the page. */
  readonly #unsaved = new Map<string, string>();

  /** `getBackend` is a function because reading `localStorage` throws where it is blocked. */
  constructor(getBackend: () => StorageBackend) {
    this.#getBackend = getBackend;
  }

  #tryBackend<T>(operation: (backend: StorageBackend) => T): T | undefined {
    try {
      return operation(this.#getBackend());
    } catch {
      return undefined;
    }
  }

  getItem(key: string): string | null {
    return this.#unsaved.get(key) ?? this.#tryBackend((backend) => backend.getItem(key)) ?? null;
  }

  /** Returns whether the item will outlast the page. */
  setItem(key: string, value: string): boolean {
    this.#unsaved.set(key, value);
    this.#tryBackend((backend) => {
      backend.setItem(key, value);
      this.#unsaved.delete(key);
    });
    return !this.#unsaved.has(key);
  }

  removeItem(key: string): void {
    this.#unsaved.delete(key);
    this.#tryBackend((backend) => backend.removeItem(key));
  }

  /** Returns the keys that start with `prefix`, without that prefix. */
  listKeys(prefix: string): string[] {
    const savedKeys = this.#tryBackend((backend) =>
      Array.from({ length: backend.length }, (_, index) => backend.key(index) ?? ""),
    );
    return [...new Set([...(savedKeys ?? []), ...this.#unsaved.keys()])]
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  }
}
