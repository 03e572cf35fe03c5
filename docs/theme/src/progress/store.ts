/**
 * A reader's progress in one copy of the course. Each entry has its own storage key, so that one
 * tab cannot overwrite another's work and a damaged entry affects no other.
 *
 * Version 1 entries do not say which copy wrote them. Every copy therefore reads them, and none
 * changes or deletes them: a copy records, under its own prefix, which of them it has discarded.
 */
import type { SafeStorage } from "../core/storage.ts";
import { isValidEntry, mergeEntries, parseJson, splitName } from "./entries.ts";
import type { Entry, Kind, ValueByKind } from "./entries.ts";
import { parseProgress, serializeProgress } from "./file.ts";
import { addAttempt } from "./history.ts";
import { inferDeviceId, migrateEntry } from "./migration.ts";

const VERSION_1_PREFIX = "bayes-by-example/1/";
const DEVICE_KEY = "device";
const CLEARED_KEY = "cleared";
const REMOVED_PREFIX = "removed/";

export type ImportOutcome = "imported" | "refused" | "unreadable" | "newer";

export class ProgressStore {
  readonly #storage: SafeStorage;
  readonly #prefix: string;
  readonly #onWrite: (kind: string) => void;

  /** `scope` identifies the copy of the course. `onWrite` is called after each write. */
  constructor(storage: SafeStorage, scope: string, onWrite: (kind: string) => void = () => {}) {
    this.#storage = storage;
    this.#prefix = `bayes-by-example/2/${encodeURIComponent(scope)}/`;
    this.#onWrite = onWrite;
  }

  get<K extends Kind>(kind: K, id: string): ValueByKind[K] | undefined {
    return this.#readEntry(`${kind}/${id}`)?.value as ValueByKind[K] | undefined;
  }

  /** Returns whether the value will outlast the page. */
  set<K extends Kind>(kind: K, id: string, value: ValueByKind[K]): boolean {
    const name = `${kind}/${id}`;
    // An imported entry can be dated in the future, if the other device's clock is fast.
    const at = Math.max(Date.now(), (this.#readEntry(name)?.at ?? 0) + 1);
    return this.#writeEntry(name, { value, at });
  }

  remove(kind: Kind, id: string): void {
    const name = `${kind}/${id}`;
    this.#storage.removeItem(this.#prefix + name);
    const inherited = this.#readVersion1Entry(name);
    if (inherited) this.#storage.setItem(this.#prefix + REMOVED_PREFIX + name, `${inherited.at}`);
  }

  listIds(kind: Kind): string[] {
    return [...this.#readEntries(`${kind}/`).keys()].map((name) => splitName(name)[1]);
  }

  /** Records a first attempt at a practice problem of the kind `problemKind`. */
  recordAttempt(problemKind: string, isCorrect: boolean): void {
    const history = this.get("review", problemKind) ?? {};
    const at = Math.max(Date.now(), ...Object.values(history).map((device) => device.at + 1));
    this.set("review", problemKind, addAttempt(history, this.#getDeviceId(), isCorrect, at));
  }

  /** Also discards the device ID, so that new attempts add to those in an earlier export. */
  clear(): void {
    for (const key of this.#storage.listKeys(this.#prefix)) {
      this.#storage.removeItem(this.#prefix + key);
    }
    const inheritedTimes = [...this.#readEntries().values()].map((entry) => entry.at);
    if (inheritedTimes.length) {
      this.#storage.setItem(this.#prefix + CLEARED_KEY, `${Math.max(...inheritedTimes)}`);
    }
  }

  canSave(): boolean {
    const key = `${this.#prefix}probe`;
    const isSaved = this.#storage.setItem(key, "x".repeat(200));
    this.#storage.removeItem(key);
    return isSaved;
  }

  exportFile(): string {
    return serializeProgress(this.#readEntries());
  }

  importFile(text: string): ImportOutcome {
    const entries = parseProgress(text);
    if (typeof entries === "string") return entries;
    const results = [...entries].map(([name, entry]) =>
      this.#writeEntry(name, mergeEntries(this.#readEntry(name), entry)),
    );
    return results.includes(false) ? "refused" : "imported";
  }

  /** Returns the kind and ID that `storageKey` holds, or `undefined` if it is another copy's. */
  parseStorageKey(storageKey: string): [kind: string, id: string] | undefined {
    const prefix = [this.#prefix + REMOVED_PREFIX, this.#prefix, VERSION_1_PREFIX].find((each) =>
      storageKey.startsWith(each),
    );
    return prefix === undefined ? undefined : splitName(storageKey.slice(prefix.length));
  }

  #getDeviceId(): string {
    const key = this.#prefix + DEVICE_KEY;
    // crypto.randomUUID is unavailable over plain HTTP.
    const deviceId =
      this.#storage.getItem(key) ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#storage.setItem(key, deviceId);
    return deviceId;
  }

  #readJson(key: string): unknown {
    return parseJson(this.#storage.getItem(key));
  }

  #readVersion1Entry(name: string): Entry | undefined {
    const entry = migrateEntry(name, this.#readJson(VERSION_1_PREFIX + name), () =>
      inferDeviceId(
        this.#storage
          .listKeys(VERSION_1_PREFIX)
          .map((key) => [key, this.#readJson(VERSION_1_PREFIX + key)]),
      ),
    );
    if (!entry) return undefined;
    const isDiscarded = [CLEARED_KEY, REMOVED_PREFIX + name].some((key) => {
      const discardedUntil = this.#readJson(this.#prefix + key);
      return typeof discardedUntil === "number" && entry.at <= discardedUntil;
    });
    return isDiscarded ? undefined : entry;
  }

  #readEntry(name: string): Entry | undefined {
    const stored = this.#readJson(this.#prefix + name);
    const entry = isValidEntry(name, stored) ? stored : undefined;
    const inherited = this.#readVersion1Entry(name);
    return inherited ? mergeEntries(entry, inherited) : entry;
  }

  #readEntries(namePrefix = ""): Map<string, Entry> {
    const names = [this.#prefix, VERSION_1_PREFIX].flatMap((each) => this.#storage.listKeys(each));
    const entries = new Map<string, Entry>();
    for (const name of names.filter((each) => each.startsWith(namePrefix)).sort()) {
      const entry = this.#readEntry(name);
      if (entry) entries.set(name, entry);
    }
    return entries;
  }

  #writeEntry(name: string, entry: Entry): boolean {
    const isSaved = this.#storage.setItem(this.#prefix + name, JSON.stringify(entry));
    this.#onWrite(splitName(name)[0]);
    return isSaved;
  }
}
