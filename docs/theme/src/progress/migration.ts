/** Converts version 1 of the progress format, whose practice history did not record the device. */
import { hasTimestamp, isAttemptSummary, isValidEntry, type Entry } from "./entries.ts";
import { INFERRED_ID_PREFIX, RECORD_ID_PREFIX } from "./history.ts";

export type RawEntries = [name: string, entry: unknown][];

/**
 * Identifies the device that wrote `entries` by its first solved exercise, which successive
 * exports from one device have in common.
 */
export function inferDeviceId(entries: RawEntries): string | undefined {
  const solved = entries.flatMap(([name, entry]) =>
    name.startsWith("solved/") && hasTimestamp(entry) ? [{ name, at: entry.at }] : [],
  );
  const [first] = solved.sort((a, b) => a.at - b.at || (a.name < b.name ? -1 : 1));
  return first && `${INFERRED_ID_PREFIX}${first.at}:${first.name}`;
}

/** Returns the version 2 form of a version 1 entry, or `undefined` if the entry is invalid. */
export function migrateEntry(
  name: string,
  entry: unknown,
  getDeviceId: () => string | undefined,
): Entry | undefined {
  if (!name.startsWith("review/")) return isValidEntry(name, entry) ? entry : undefined;
  if (!hasTimestamp(entry) || !isAttemptSummary(entry.value)) return undefined;
  const { at } = entry;
  const { seen, recent } = entry.value;
  const deviceId = getDeviceId() ?? `${RECORD_ID_PREFIX}${at}:${seen}`;
  return { value: { [deviceId]: { seen, recent, at } }, at };
}
