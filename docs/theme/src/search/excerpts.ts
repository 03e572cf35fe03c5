/** Chooses the text that a result shows, and marks the matches in it. */
import { findMaxBy } from "./collections.ts";
import { weighMatches, type Pattern } from "./query.ts";
import { isHan, normalizeText, WORD } from "./text.ts";

const LONG_SENTENCE_LENGTH = 100;

export interface TextRun {
  text: string;
  isMatch: boolean;
}

export function markMatches(text: string, patterns: Pattern[]): TextRun[] {
  const patternTexts = new Set(patterns.map((pattern) => pattern.text));
  const hanLength = patterns.some((pattern) => pattern.text.length > 1) ? 2 : 1;
  const isMatchAt = Array<boolean>(text.length).fill(false);
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!isHan(word)) {
      isMatchAt.fill(patternTexts.has(normalizeText(word)), index, index + word.length);
      continue;
    }
    for (let start = index; start + hanLength <= index + word.length; start++) {
      const end = start + hanLength;
      if (patternTexts.has(text.slice(start, end))) isMatchAt.fill(true, start, end);
    }
  }
  const runs: TextRun[] = [];
  for (const [index, isMatch] of isMatchAt.entries()) {
    const run = runs.at(-1);
    if (run?.isMatch === isMatch) run.text += text.charAt(index);
    else runs.push({ text: text.charAt(index), isMatch });
  }
  return runs;
}

/** Returns the sentence that matches best, with the next one unless it is long. */
export function selectExcerpt(text: string, patterns: Pattern[]): string {
  const sentences = text.replace(/([.?!]) (?=[A-Z])|([。？！]”?)/g, "$1$2\n").split(/\n+/);
  const [start, sentence] = findMaxBy([...sentences.entries()], ([, candidate]) => {
    const stems = normalizeText(candidate);
    return weighMatches(patterns, (pattern) => stems.includes(pattern));
  }) ?? [0, ""];
  const selected = sentences.slice(
    start,
    start + (sentence.length > LONG_SENTENCE_LENGTH ? 1 : 2),
  );
  return selected
    .join(" ")
    .replace(/([。？！：]) /, "$1")
    .trim();
}
