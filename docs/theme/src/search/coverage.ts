/** Finds the parts of a query that a page does not contain. */
import type { ScoredPage } from "./scoring.ts";
import type { QueryWord } from "./spelling.ts";
import { isHan } from "./text.ts";

export function containsText(
  { labelStems, textStems }: ScoredPage["page"],
  text: string,
): boolean {
  return textStems.includes(text) || labelStems.includes(text);
}

/**
 * Chinese has no spaces, so a character counts as found if it forms a found pair with a neighbour.
 * A single character between found ones is usually a particle, and is not reported.
 */
function findMissingCharacters(run: string, isFound: (text: string) => boolean): string[] {
  const characters = [...run];
  if (characters.length === 1) return isFound(run) ? [] : [run];
  const isPairFound = (start: number) =>
    start >= 0 &&
    start + 2 <= characters.length &&
    isFound(characters.slice(start, start + 2).join(""));
  const masked = characters.map((character, index) =>
    isPairFound(index - 1) || isPairFound(index) ? " " : character,
  );
  return masked.join("").match(/\S{2,}/gu) ?? [];
}

export function findMissingWords(words: QueryWord[], { page, names }: ScoredPage): string[] {
  const isFound = (text: string) =>
    containsText(page, text) || names.some((name) => name.matchedText.includes(text.trim()));
  const missingWords = words.flatMap(({ typed, stem }) => {
    if (isHan(stem)) return findMissingCharacters(stem, isFound);
    return isFound(` ${stem} `) ? [] : [typed];
  });
  return [...new Set(missingWords)];
}
