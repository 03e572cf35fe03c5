/** Answers a query from the search index. */
import { sumBy } from "./collections.ts";
import { createCorpus, type SearchIndex } from "./corpus.ts";
import { containsText, findMissingWords } from "./coverage.ts";
import { markMatches, selectExcerpt, type TextRun } from "./excerpts.ts";
import { createPatterns, findNames, type Pattern } from "./query.ts";
import { scorePage, type ScoredPage } from "./scoring.ts";
import { correctSpelling } from "./spelling.ts";
import { extractKeywords, normalizeWordOrder, stemWord } from "./text.ts";

const MAX_RESULTS = 10;
const MAX_SECTIONS = 3;
// A page is listed if it reaches this fraction of the best score, which is first capped.
const MIN_PAGE_FRACTION = 0.3;
const BEST_SCORE_CAP = 1.5;
const MIN_SECTION_FRACTION = 0.75;

export interface SearchResult {
  title: string;
  excerpt: TextRun[];
  /** The best first. */
  sections: { url: string; heading: TextRun[] }[];
  /** The query's words that this page lacks. */
  missingWords: string[];
}

export interface SearchResponse {
  results: SearchResult[];
  /** Whether the best result lacks some of the query's words. */
  isPartial: boolean;
  corrections: { typed: string; correction: string }[];
}

function describePage(
  { page, names, sections }: ScoredPage,
  patterns: Pattern[],
  requiredPatterns: Pattern[],
): Omit<SearchResult, "missingWords"> {
  const [best] = sections;
  const term = names.find(
    (name) => name.section === best?.section && name.definition && name.share === 1,
  );
  const excerpt = term?.definition ?? selectExcerpt(best?.section.text ?? "", patterns);
  const minScore = MIN_SECTION_FRACTION * (best?.score ?? 0);
  return {
    title: page.title,
    excerpt: markMatches(excerpt, requiredPatterns),
    sections: sections
      .slice(0, MAX_SECTIONS)
      .filter((each) => each === best || each.score > minScore)
      .map(({ section }) => ({
        url: section.url,
        heading: markMatches(section.heading, requiredPatterns),
      })),
  };
}

export function createSearcher(index: SearchIndex): (query: string) => SearchResponse {
  const corpus = createCorpus(index);
  const meanLength =
    sumBy(corpus.sections, (section) => section.textStems.length) / corpus.sections.length;

  return (query) => {
    const words = extractKeywords(normalizeWordOrder(query)).map((word) =>
      correctSpelling(word, corpus),
    );
    const stems = words.map((word) => word.stem);
    const names = findNames(stems, corpus, createPatterns([stems], corpus));
    // The lessons use a term's preferred name, so search for that too.
    const synonyms = names.map((name) => extractKeywords(name.preferredName ?? "").map(stemWord));
    const patterns = createPatterns([stems, ...synonyms], corpus);
    // Single characters order the results, but make no result unless the query has nothing else.
    const hasOnlyCharacters = stems.every((stem) => stem.length === 1);
    const requiredPatterns = patterns.filter(({ text }) => text.length > 1 || hasOnlyCharacters);

    const scoredPages = corpus.pages
      .flatMap((page) => {
        const pageNames = names.filter((name) => name.page === page);
        const isMatch =
          pageNames.length || requiredPatterns.some(({ text }) => containsText(page, text));
        return isMatch ? [scorePage(page, pageNames, patterns, meanLength)] : [];
      })
      .sort((first, second) => second.score - first.score);
    const minScore = MIN_PAGE_FRACTION * Math.min(scoredPages[0]?.score ?? 0, BEST_SCORE_CAP);
    const results = scoredPages
      .slice(0, MAX_RESULTS)
      .filter(({ score }) => score > minScore)
      .map((scored) => ({
        ...describePage(scored, patterns, requiredPatterns),
        missingWords: findMissingWords(words, scored),
      }));
    const corrections = words.flatMap(({ typed, correction }) =>
      correction ? [{ typed, correction }] : [],
    );
    return { results, corrections, isPartial: Boolean(results[0]?.missingWords.length) };
  };
}
