/**
 * Chooses a worksheet's problems, with integer arithmetic so that every browser agrees.
 * A change here changes the sheet behind every address that a teacher has kept.
 */
import type { PracticePart } from "../core/course.ts";

export interface WorksheetSettings {
  seed: string;
  count: number;
  parts: PracticePart[];
}

type HashInput = string | number;

/** FNV-1a, then MurmurHash3's finalizer, so that similar inputs have unrelated hashes. */
function computeHash(...inputs: HashInput[]): number {
  let hash = 0x811c9dc5;
  for (const character of inputs.join(" ")) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** Orders `items` by the hash of `salt` and each item's key. */
function shuffleItems<T>(
  items: T[],
  salt: HashInput[],
  getKey: (item: T, index: number) => HashInput,
): T[] {
  return items
    .map((item, index) => ({ item, hash: computeHash(...salt, getKey(item, index)) }))
    .sort((first, second) => first.hash - second.hash)
    .map(({ item }) => item);
}

/** Returns the first item of each list, then the second of each, and so on. */
function interleaveLists<T>(lists: T[][]): T[] {
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, index) =>
    lists.flatMap((list) => list.slice(index, index + 1)),
  ).flat();
}

/** Removes the differences of spacing, case and character width. */
export function normalizeSeed(seed: string): string {
  return seed
    .normalize("NFKC")
    .replace(/[\s\u200b]/g, "")
    .toLowerCase();
}

/** The parts are interleaved, so that even a short sheet has a problem from each. */
export function selectKinds({ seed, count, parts }: WorksheetSettings): string[] {
  const salt = [normalizeSeed(seed)];
  const kindsByPart = shuffleItems(parts, salt, (part) => part.id).map((part) =>
    shuffleItems(part.kinds, salt, (kind) => kind),
  );
  return interleaveLists(kindsByPart).slice(0, count);
}

/** Returns fewer than `settings.count` problems if the variants run out. */
export function selectProblems(
  settings: WorksheetSettings,
  variantsByKind: Map<string, string[]>,
): string[] {
  const seed = normalizeSeed(settings.seed);
  const lists = selectKinds(settings).map((kind) =>
    shuffleItems(variantsByKind.get(kind) ?? [], [seed, kind], (_, index) => index),
  );
  return interleaveLists(lists).slice(0, settings.count);
}

/** Four digits that pair a sheet with its key. They depend on its answers, and hide its seed. */
export function computeSheetCode(problems: string[]): string {
  const answers = problems.join("").match(/data-shown="[^"]*"/g) ?? [];
  return String(1000 + (computeHash(...answers) % 9000));
}
