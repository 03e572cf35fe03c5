import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SafeStorage, type StorageBackend } from "../core/storage.ts";
import type { Kind } from "./entries.ts";
import { summarizeHistory } from "./history.ts";
import { ProgressStore } from "./store.ts";

type Version1Entries = Record<string, { value: unknown; at: number }>;

const RELEASED_FILE = readFileSync(
  new URL("../../../../tests/fixtures/progress-version-1.json", import.meta.url),
  "utf8",
);
const RELEASED_ENTRIES = (JSON.parse(RELEASED_FILE) as { entries: Version1Entries }).entries;

function createBackend(version1Entries: Version1Entries = {}): StorageBackend {
  const items = new Map<string, string>();
  for (const [name, entry] of Object.entries(version1Entries)) {
    items.set(`bayes-by-example/1/${name}`, JSON.stringify(entry));
  }
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

function openStore(backend = createBackend(), scope = "/"): ProgressStore {
  return new ProgressStore(new SafeStorage(() => backend), scope);
}

function recordAttempts(store: ProgressStore, count: number): ProgressStore {
  for (let attempt = 0; attempt < count; attempt++) store.recordAttempt("signal", true);
  return store;
}

const countAttempts = (store: ProgressStore) =>
  summarizeHistory(store.get("review", "signal")).seen;

const createVersion1File = (entries: Version1Entries) =>
  JSON.stringify({ format: "bayes-by-example", version: 1, entries });

const createVersion1History = (seen: number, at: number): Version1Entries => ({
  "review/signal": { value: { seen, recent: "101" }, at },
});

function assertHasReleasedEntries(store: ProgressStore): void {
  for (const [name, { value }] of Object.entries(RELEASED_ENTRIES)) {
    const [kind, ...idParts] = name.split("/") as [Kind, ...string[]];
    const id = idParts.join("/");
    const actual = kind === "review" ? summarizeHistory(store.get(kind, id)) : store.get(kind, id);
    assert.deepEqual(actual, value, name);
  }
}

test("the released version's file and storage open whole, and survive a new export", () => {
  const imported = openStore();
  assert.equal(imported.importFile(RELEASED_FILE), "imported");
  for (const store of [imported, openStore(createBackend(RELEASED_ENTRIES))]) {
    assertHasReleasedEntries(store);
    const secondDevice = openStore();
    secondDevice.importFile(store.exportFile());
    assertHasReleasedEntries(secondDevice);
  }
});

test("importing a device's own version 1 backup changes nothing", () => {
  const store = openStore(createBackend(RELEASED_ENTRIES));
  store.importFile(RELEASED_FILE);
  assertHasReleasedEntries(store);
});

test("two devices' attempts add up, however often they are exchanged", () => {
  const laptop = recordAttempts(openStore(), 15);
  const phone = recordAttempts(openStore(), 12);
  const oldFile = phone.exportFile();
  laptop.importFile(oldFile);
  laptop.importFile(oldFile);
  assert.equal(countAttempts(laptop), 27);

  recordAttempts(phone, 2).importFile(recordAttempts(laptop, 1).exportFile());
  laptop.importFile(phone.exportFile());
  laptop.importFile(oldFile);
  assert.deepEqual([laptop, phone].map(countAttempts), [30, 30]);
});

test("two devices' version 1 attempts add up, and a repeated file counts once", () => {
  const store = openStore(createBackend(createVersion1History(15, 1000)));
  const file = createVersion1File(createVersion1History(12, 2000));
  store.importFile(file);
  store.importFile(file);
  assert.equal(countAttempts(recordAttempts(store, 1)), 28);
});

test("successive version 1 exports of one device count once", () => {
  const solved = { "solved/a": { value: true, at: 1 } };
  const store = openStore();
  store.importFile(createVersion1File(createVersion1History(3, 1000)));
  store.importFile(createVersion1File({ ...solved, ...createVersion1History(3, 1000) }));
  assert.equal(countAttempts(store), 3);
  store.importFile(createVersion1File({ ...solved, ...createVersion1History(5, 2000) }));
  assert.equal(countAttempts(store), 5);
});

test("attempts after Clear add to a restored backup", () => {
  const store = recordAttempts(openStore(), 5);
  const backup = store.exportFile();
  store.clear();
  recordAttempts(store, 2).importFile(backup);
  assert.equal(countAttempts(store), 7);
});

test("the recent results are the last three", () => {
  const store = openStore();
  for (const isCorrect of [true, false, false, true]) store.recordAttempt("signal", isCorrect);
  assert.deepEqual(summarizeHistory(store.get("review", "signal")), { seen: 4, recent: "001" });
});

test("copies on one host are independent, even when one's path is inside the other's", () => {
  const backend = createBackend();
  const [outer, inner] = [openStore(backend, "/"), openStore(backend, "/code/")];
  outer.set("solved", "a", true);
  inner.set("solved", "b", true);
  assert.deepEqual([outer.listIds("solved"), outer.listIds("code")], [["a"], []]);
  outer.clear();
  assert.deepEqual([outer.listIds("solved"), inner.listIds("solved")], [[], ["b"]]);
});

test("Clear discards version 1 entries for one copy only, and a backup restores them", () => {
  const backend = createBackend(RELEASED_ENTRIES);
  const store = openStore(backend, "/a/");
  store.clear();
  store.clear();
  assert.deepEqual((JSON.parse(store.exportFile()) as { entries: unknown }).entries, {});
  assertHasReleasedEntries(openStore(backend, "/b/"));
  store.importFile(RELEASED_FILE);
  assertHasReleasedEntries(store);
});

test("a version 1 entry can be replaced or removed, even if it is dated in the future", () => {
  const backend = createBackend({ "code/a:": { value: "old", at: Date.now() + 1e9 } });
  openStore(backend).set("code", "a:", "new");
  assert.equal(openStore(backend).get("code", "a:"), "new");
  openStore(backend).remove("code", "a:");
  assert.equal(openStore(backend).get("code", "a:"), undefined);
});

test("an import adds entries, and the later of two texts stays", () => {
  const store = openStore();
  store.set("code", "a:", "new");
  store.importFile(
    createVersion1File({
      "code/a:": { value: "old", at: 1 },
      "code/b:": { value: "other", at: 1 },
    }),
  );
  assert.deepEqual([store.get("code", "a:"), store.get("code", "b:")], ["new", "other"]);
});

for (const [description, text, expected] of [
  ["truncated", RELEASED_FILE.slice(0, 500), "unreadable"],
  ["null", "null", "unreadable"],
  ["empty", '{"format": "bayes-by-example", "version": 1}', "unreadable"],
  ["damaged", RELEASED_FILE.replace("true", "7"), "unreadable"],
  ["mislabelled", RELEASED_FILE.replace('"version": 1', '"version": 2'), "unreadable"],
  ["later", RELEASED_FILE.replace('"version": 1', '"version": 3'), "newer"],
] as const) {
  test(`a ${description} file is rejected whole`, () => {
    const backend = createBackend();
    assert.equal(openStore(backend).importFile(text), expected);
    assert.equal(backend.length, 0);
  });
}

test("with full storage, old progress is readable and new progress lasts for the page", () => {
  const backend = createBackend(RELEASED_ENTRIES);
  backend.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  const store = openStore(backend);
  assertHasReleasedEntries(store);
  assert.equal(store.canSave(), false);
  assert.equal(store.set("guess", "a", "half"), false);
  assert.equal(store.get("guess", "a"), "half");
});
