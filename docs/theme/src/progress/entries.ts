/** The entries that make up a reader's progress: their types, validation and merge rule. */
import { mergeHistories, type AttemptSummary, type PracticeHistory } from "./history.ts";

export interface ValueByKind {
  solved: true;
  code: string;
  guess: string;
  place: string;
  review: PracticeHistory;
}

export type Kind = keyof ValueByKind;

export interface Entry<Value = ValueByKind[Kind]> {
  value: Value;
  /** The time of the last change, in milliseconds since 1970. */
  at: number;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isAttemptSummary(value: unknown): value is AttemptSummary {
  return (
    isRecord(value) &&
    Number.isInteger(value.seen) &&
    Number(value.seen) >= 0 &&
    typeof value.recent === "string"
  );
}

export function hasTimestamp(value: unknown): value is Record<string, unknown> & { at: number } {
  return isRecord(value) && Number.isFinite(value.at);
}

/** Splits an entry's name, "KIND/ID", at its first slash. */
export function splitName(name: string): [kind: string, id: string] {
  const [kind = "", id = ""] = name.split(/\/(.*)/s, 2);
  return [kind, id];
}

export function isValidEntry(name: string, entry: unknown): entry is Entry {
  if (!hasTimestamp(entry)) return false;
  const { value } = entry;
  switch (splitName(name)[0]) {
    case "solved":
      return value === true;
    case "code":
    case "guess":
    case "place":
      return typeof value === "string";
    case "review":
      return (
        isRecord(value) &&
        Object.values(value).every((device) => isAttemptSummary(device) && hasTimestamp(device))
      );
    default:
      return false;
  }
}

/** Merges two entries of one name. Practice histories combine; otherwise the later entry wins. */
export function mergeEntries(local: Entry | undefined, other: Entry): Entry {
  if (!local) return other;
  if (typeof local.value === "object" && typeof other.value === "object") {
    return { value: mergeHistories(local.value, other.value), at: Math.max(local.at, other.at) };
  }
  return other.at > local.at ? other : local;
}

/** Parses JSON, and returns `undefined` if `text` is missing or malformed. */
export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
