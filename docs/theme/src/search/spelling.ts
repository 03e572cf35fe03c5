/** Completes and corrects the words of a query. */
import { findMaxBy } from "./collections.ts";
import type { Corpus } from "./corpus.ts";
import { isHan, stemWord } from "./text.ts";

const PAGES_PER_EDIT = 100; // so that a nearer word always beats a commoner one

export interface QueryWord {
  typed: string;
  stem: string;
  /** The site's word that replaces a mistyped one. */
  correction?: string;
}

/** Returns the fewest insertions, deletions, substitutions and transpositions between two words. */
export function computeEditDistance(first: string, second: string): number {
  const rows = [[...Array(second.length + 1).keys()]];
  const getDistance = (i: number, j: number) => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= first.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= second.length; j++) {
      const isTransposed = first[i - 1] === second[j - 2] && first[i - 2] === second[j - 1];
      row[j] = Math.min(
        getDistance(i, j - 1) + 1,
        getDistance(i - 1, j) + 1,
        getDistance(i - 1, j - 1) + Number(first[i - 1] !== second[j - 1]),
        isTransposed ? getDistance(i - 2, j - 2) + 1 : Infinity,
      );
    }
  }
  return getDistance(first.length, second.length);
}

/** A word that the site lacks is unfinished or mistyped: take the nearest, then the commonest. */
export function correctSpelling(typed: string, { vocabulary, names, pages }: Corpus): QueryWord {
  const stem = stemWord(typed);
  if (vocabulary.has(typed) || names.has(stem) || isHan(stem) || /\d/.test(stem))
    return { typed, stem };
  const maxEdits = stem.length < 4 ? 0 : stem.length < 7 ? 1 : 2;
  const candidates = new Map<string, number>();
  for (const [word, candidate] of vocabulary) {
    const isComparable =
      (candidate[0] === stem[0] || stem.length > 5) &&
      Math.abs(candidate.length - stem.length) <= maxEdits;
    const distance = isComparable ? computeEditDistance(stem, candidate) : Infinity;
    const editCount = word.startsWith(typed) ? 0 : distance;
    if (editCount <= maxEdits && editCount < (candidates.get(candidate) ?? Infinity)) {
      candidates.set(candidate, editCount);
    }
  }
  const best = findMaxBy([...candidates], ([candidate, editCount]) => {
    const pageCount = pages.filter((page) => page.textStems.includes(` ${candidate} `)).length;
    return pageCount - PAGES_PER_EDIT * editCount;
  });
  if (!best) return { typed, stem };
  const [bestStem, editCount] = best;
  const forms = [...vocabulary.keys()].filter((word) => vocabulary.get(word) === bestStem);
  const word = findMaxBy(forms, (form) => -computeEditDistance(typed, form));
  return { typed, stem: bestStem, correction: editCount ? word : undefined };
}
