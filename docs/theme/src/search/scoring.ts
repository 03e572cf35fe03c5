/** Scores a page and its sections: by BM25 on their words, and above all by their names. */
import type { Page, Section } from "./corpus.ts";
import { weighMatches, type NameMatch, type Pattern } from "./query.ts";

const NAME_WEIGHTS = { tag: 1, title: 1.2, term: 1.8 };
const BM25_K1 = 1.2;
const SUMMARY_FACTOR = 0.8;
const REFERENCE_PAGE_FACTOR = 0.75;

export interface ScoredSection {
  section: Section;
  score: number;
}

export interface ScoredPage {
  page: Page;
  names: NameMatch[];
  /** The best first. */
  sections: ScoredSection[];
  score: number;
}

const countOccurrences = (text: string, part: string) => text.split(part).length - 1;
const saturateFrequency = (frequency: number) => frequency / (frequency + BM25_K1);

/** A name that is the whole query counts double. */
function scoreNames(names: NameMatch[]): number {
  return Math.max(
    0,
    ...names.map(({ kind, share }) => NAME_WEIGHTS[kind] * share ** 2 * (share === 1 ? 2 : 1)),
  );
}

function scoreSectionText(
  section: Section,
  page: Page,
  patterns: Pattern[],
  meanLength: number,
): number {
  const lengthFactor = 0.5 + (0.5 * section.textStems.length) / meanLength;
  return weighMatches(patterns, (text) => {
    const headingCount = Number(section.headingStems.includes(text));
    const labelCount = Number(page.labelStems.includes(text));
    const frequency =
      labelCount + headingCount + countOccurrences(section.textStems, text) / lengthFactor;
    return 0.35 * headingCount + 0.75 * saturateFrequency(frequency);
  });
}

/** `names` are the query's matches on this page. `meanLength` is that of a section's `textStems`. */
export function scorePage(
  page: Page,
  names: NameMatch[],
  patterns: Pattern[],
  meanLength: number,
): ScoredPage {
  const isQuery = (kind: NameMatch["kind"]) =>
    names.some((name) => name.kind === kind && name.share === 1);
  // A name of the whole page favours its first section.
  const firstSectionBonus = isQuery("title") ? 1 : isQuery("tag") ? 0.15 : 0;
  const sections = page.sections.map((section, index) => {
    const textScore = scoreSectionText(section, page, patterns, meanLength);
    const score =
      (section.id === "summary" ? SUMMARY_FACTOR : 1) * textScore +
      scoreNames(names.filter((name) => name.section === section)) +
      (index ? 0 : firstSectionBonus);
    return { section, textScore, score };
  });
  sections.sort((first, second) => second.score - first.score);

  const bestSectionScore = Math.max(...sections.map(({ textScore }) => textScore));
  const wholePageScore = weighMatches(patterns, (text) =>
    saturateFrequency(
      3 * Number(page.labelStems.includes(text)) + countOccurrences(page.textStems, text) / 4,
    ),
  );
  const pageFactor = page.url.startsWith("reference/") ? REFERENCE_PAGE_FACTOR : 1;
  return {
    page,
    names,
    sections,
    score: (bestSectionScore + wholePageScore) * pageFactor + scoreNames(names),
  };
}
