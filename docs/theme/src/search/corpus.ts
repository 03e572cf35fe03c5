/** Prepares the build's search index for ranking. */
import { extractKeywords, isHan, joinStems, splitWords, stemWord } from "./text.ts";

type SectionRow = [id: string, heading: string, text: string];
type PageRow = [
  url: string,
  title: string,
  description: string | null,
  tags: unknown,
  sections: SectionRow[],
];
type TermRow = [names: string, definition: string, url: string];

/** As output/search_index.py writes it. */
export type SearchIndex = [pages: PageRow[], terms: TermRow[]];

export interface Section {
  id: string;
  url: string;
  heading: string;
  text: string;
  headingStems: string;
  textStems: string;
}

export interface Page {
  url: string;
  title: string;
  sections: Section[];
  /** Of the title, the description and the tags. */
  labelStems: string;
  textStems: string;
}

/** A page's title or tag, or a glossary term. */
export interface Name {
  kind: "tag" | "title" | "term";
  page: Page;
  /** Of a term: the section that defines it, its definition, and the synonym that lessons use. */
  section?: Section;
  definition?: string;
  preferredName?: string;
}

export interface Corpus {
  pages: Page[];
  sections: Section[];
  /** By the concatenated stems of the name's keywords. */
  names: Map<string, Name[]>;
  /** The stem of each word that is not Chinese. */
  vocabulary: Map<string, string>;
  /** Of all labels and headings. */
  topicStems: string;
}

export function createCorpus([pageRows, termRows]: SearchIndex): Corpus {
  const stemsByWord = new Map<string, string>();
  const names = new Map<string, Name[]>();

  function getStem(word: string): string {
    const stem = stemsByWord.get(word) ?? stemWord(word);
    stemsByWord.set(word, stem);
    return stem;
  }

  const indexText = (text: string) => joinStems(splitWords(text).map(getStem));

  function addName(text: string, name: Name): void {
    const key = extractKeywords(text).map(getStem).join("");
    names.set(key, [...(names.get(key) ?? []), name]);
  }

  function addPage([url, title, description, tagData, sectionRows]: PageRow): Page {
    const tags = [tagData ?? []].flat().map(String);
    const labelStems = indexText([title, description, sectionRows[0]?.[1], ...tags].join());
    const sections = sectionRows.map(([id, heading, text], index) => ({
      id,
      url: index ? `${url}#${id}` : url,
      heading: heading || title,
      text,
      headingStems: indexText(heading),
      textStems: indexText(text),
    }));
    const textStems = sections.map((section) => section.headingStems + section.textStems).join("");
    const page = { url, title, sections, labelStems, textStems };
    for (const tag of tags) addName(tag, { kind: "tag", page });
    addName(title, { kind: "title", page });
    return page;
  }

  const pages = pageRows.map(addPage);
  for (const [line, meaning, url] of termRows) {
    const [pageUrl, id] = url.split("#");
    const page = pages.find((each) => each.url === pageUrl);
    const section = page?.sections.find((each) => id === undefined || each.id === id);
    if (!page || !section) continue;
    section.headingStems += indexText(line);
    page.textStems += indexText(line);
    const synonyms = line.split(/[·、]|, (?![^(]*\))/);
    // A term of the source language has no meaning in a translation's index.
    const preferredName = meaning && (synonyms[0] ?? "").trim();
    const definition = meaning && preferredName + (isHan(meaning) ? "：" : ": ") + meaning;
    for (const synonym of synonyms)
      addName(synonym, { kind: "term", page, section, definition, preferredName });
  }

  const sections = pages.flatMap((page) => page.sections);
  const topics = [
    ...pages.map((page) => page.labelStems),
    ...sections.map((section) => section.headingStems),
  ];
  const vocabulary = new Map([...stemsByWord].filter(([word]) => !isHan(word)));
  return { pages, sections, names, vocabulary, topicStems: topics.join("") };
}
