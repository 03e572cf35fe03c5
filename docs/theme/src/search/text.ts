/** Tokenizes English and Chinese text, identically for a query and for the index. */

const HAN = /\p{sc=Han}/u;
export const WORD = /[∩¬]|\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}_])+(?:['’/.][a-z]\b)*/giu;
const STOP_WORDS = new Set(
  `a about am an and are as at be between by can could define definition difference do does example
  explain explained for from how i if in is it its me meaning means my of on or please s should so
  that the there this to tutorial use versus vs was we what whats when where which who why with
  work would you your`.split(/\s+/),
);
const HAN_STOP_WORDS =
  /[为是有]?什么(?:是|叫|意思)?|怎[么样][办样用算]?|如何|请问|为何|定义|含义|区别|一回事|是不是|[的吗呢吧了和与是]/g;
// "先验怎么选" asks the same as "怎么选先验". The verbs that are excluded here are stop words.
const TOPIC_FIRST_QUESTION =
  /^(.+?)(?:应该|该|要)?(?:怎么|怎样|如何)(?![办样用算])(\p{sc=Han})[呢啊好]?[?？]?$/u;

/** Moves a Chinese question's one-character verb before its object, as in titles and tags. */
export function normalizeWordOrder(query: string): string {
  return query.trim().replace(TOPIC_FIRST_QUESTION, "$2$1");
}

export function isHan(text: string): boolean {
  return HAN.test(text);
}

/** A crude stemmer, which also unifies -ise and -ize. */
export function stemWord(word: string): string {
  if (isHan(word)) return word;
  return word
    .replace(/([iy])z/g, "$1s")
    .replace(/(..)ies$/, "$1y")
    .replace(/(..[^su])s$/, "$1")
    .replace(/(.{4})(ation|ing|ed|ly)$/, "$1")
    .replace(/(...)e$/, "$1")
    .replace(/(..)([^aeiou\d])\2$/, "$1$2");
}

/** Returns the words of `text`, in lower case and without accents. A run of Chinese is one word. */
export function splitWords(text: string): string[] {
  const folded = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (folded.match(WORD) ?? []).map((word) => word.replace(/['’]s$|['’/.]/g, ""));
}

/** Returns the words of a query or a name, without stop words unless it has no others. */
export function extractKeywords(text: string): string[] {
  const keywords = splitWords(text.replace(HAN_STOP_WORDS, " ")).filter(
    (word) => !STOP_WORDS.has(word),
  );
  return keywords.length ? keywords : splitWords(text);
}

/** Joins `stems` so that each has a space of its own on both sides, for substring search. */
export function joinStems(stems: string[]): string {
  return ` ${stems.join("  ")} `;
}

export function normalizeText(text: string): string {
  return joinStems(splitWords(text).map(stemWord));
}
