/** The file that a reader exports and imports. */
import { isRecord, isValidEntry, parseJson, type Entry } from "./entries.ts";
import { inferDeviceId, migrateEntry } from "./migration.ts";

const FORMAT = "bayes-by-example";
const VERSION = 2;

export function serializeProgress(entries: Map<string, Entry>): string {
  const file = { format: FORMAT, version: VERSION, entries: Object.fromEntries(entries) };
  return JSON.stringify(file, null, 1);
}

/** Returns the entries of a version 1 or 2 file, or the reason for rejecting the whole file. */
export function parseProgress(text: string): Map<string, Entry> | "unreadable" | "newer" {
  const file = parseJson(text);
  if (!isRecord(file) || file.format !== FORMAT) return "unreadable";
  if (typeof file.version === "number" && file.version > VERSION) return "newer";
  if ((file.version !== 1 && file.version !== VERSION) || !isRecord(file.entries)) {
    return "unreadable";
  }
  const rawEntries = Object.entries(file.entries);
  const deviceId = inferDeviceId(rawEntries);
  const entries = new Map<string, Entry>();
  for (const [name, rawEntry] of rawEntries) {
    const entry = file.version === 1 ? migrateEntry(name, rawEntry, () => deviceId) : rawEntry;
    if (!isValidEntry(name, entry)) return "unreadable";
    entries.set(name, { value: entry.value, at: entry.at });
  }
  return entries;
}
