/** Turns a query's words into weighted patterns, and finds the names that it contains. */
import { sumBy } from "./collections.ts";
import type { Corpus, Name } from "./corpus.ts";
import { isHan } from "./text.ts";

const MAX_NAME_TOKENS = 16;
const PARTIAL_QUERY_SHARE = 0.9;
const MISTYPED_NAME_SHARE = 0.7;

/** A substring to find in normalized text. The weights of a query's patterns add up to 1. */
export interface Pattern {
  text: string;
  weight: number;
}

export interface NameMatch extends Name {
  /** The part of the query that matched. */
  matchedText: string;
  /** The fraction of the query's weight that it accounts for. */
  share: number;
}

/** Returns the sum of the weights of the `patterns`, each multiplied by its `getMatch`. */
export function weighMatches(
  patterns: Pattern[],
  getMatch: (text: string) => number | boolean,
): number {
  return sumBy(patterns, ({ text, weight }) => weight * Number(getMatch(text)));
}

/**
 * The patterns are words and word pairs; in Chinese, character pairs and, faintly, single
 * characters. Each weighs more if it is rare, and if it occurs in a label or a heading.
 */
export function createPatterns(phrases: string[][], corpus: Corpus): Pattern[] {
  const baseWeights = new Map<string, number>();
  for (const stems of phrases) {
    for (const [index, stem] of stems.entries()) {
      if (isHan(stem)) {
        for (const character of stem) baseWeights.set(character, stem.length > 1 ? 0.15 : 0.6);
        for (let end = 2; end <= stem.length; end++) baseWeights.set(stem.slice(end - 2, end), 1);
      } else {
        baseWeights.set(` ${stem} `, 1);
        if (index) baseWeights.set(` ${stems[index - 1]}  ${stem} `, 0.5);
      }
    }
  }
  const patterns = [...baseWeights].flatMap(([text, baseWeight]) => {
    const frequency =
      corpus.sections.filter(
        (section) => section.headingStems.includes(text) || section.textStems.includes(text),
      ).length || corpus.pages.filter((page) => page.labelStems.includes(text)).length;
    if (!frequency) return [];
    const topicFactor = corpus.topicStems.includes(text) ? 1 : 0.5;
    return [
      {
        text,
        weight: baseWeight * topicFactor * Math.log(1 + corpus.sections.length / frequency),
      },
    ];
  });
  const totalWeight = sumBy(patterns, ({ weight }) => weight);
  return patterns.map(({ text, weight }) => ({ text, weight: weight / totalWeight }));
}

/** One wrong inner character. With another first or last one, it is more often another term. */
function isMistyped(name: string, typed: string): boolean {
  return (
    typed.length > 3 &&
    name.length === typed.length &&
    name[0] === typed[0] &&
    name.at(-1) === typed.at(-1) &&
    [...name].filter((character, index) => character !== typed[index]).length === 1
  );
}

/** One inner character left out, as speech shortens a two-character word: 选先验 for 选择先验. */
function isAbbreviated(name: string, typed: string): boolean {
  if (typed.length < 3 || name.length !== typed.length + 1) return false;
  return [...typed].some(
    (_, index) => index && name.slice(0, index) + name.slice(index + 1) === typed,
  );
}

/** Returns the names among `stems`. A name inside a longer one does not count. */
export function findNames(stems: string[], { names }: Corpus, patterns: Pattern[]): NameMatch[] {
  const tokens = stems.flatMap((stem) => (isHan(stem) ? [...stem] : stem));
  const findSimilarNames = (text: string, isSimilar: typeof isMistyped) =>
    isHan(text) ? [...names].flatMap(([key, each]) => (isSimilar(key, text) ? each : [])) : [];
  const matches: NameMatch[] = [];
  let matchedEnd = 0;
  for (let start = 0; start < tokens.length; start++) {
    const lastEnd = Math.min(tokens.length, start + MAX_NAME_TOKENS);
    for (let end = lastEnd; end > Math.max(start, matchedEnd); end--) {
      const matchedText = tokens.slice(start, end).join("");
      const share =
        end - start === tokens.length
          ? 1
          : PARTIAL_QUERY_SHARE *
            weighMatches(patterns, (text) => matchedText.includes(text.replaceAll(" ", "")));
      const found = names.get(matchedText) ?? findSimilarNames(matchedText, isAbbreviated);
      matches.push(...found.map((name) => ({ ...name, matchedText, share })));
      if (found.length) {
        matchedEnd = end;
        continue;
      }
      for (const name of findSimilarNames(matchedText, isMistyped)) {
        matches.push({ ...name, matchedText, share: MISTYPED_NAME_SHARE * share });
      }
    }
  }
  return matches;
}
