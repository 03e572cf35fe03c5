import assert from "node:assert/strict";
import { test } from "node:test";
import { createSearcher } from "./ranking.ts";
import { computeEditDistance } from "./spelling.ts";

const search = createSearcher([
  [
    [
      "spam/",
      "Naive Bayes",
      null,
      null,
      [
        ["top", "Naive Bayes", "A spam filter counts words."],
        [
          "smoothing",
          "Smoothing",
          "Nothing is impossible. Add one to each count, as a prior would.",
        ],
      ],
    ],
    [
      "priors/",
      "Choosing a prior",
      "Where priors come from",
      ["elicitation"],
      [["top", "Priors", "Ask an expert about the likelihood."]],
    ],
    [
      "trust/",
      "Trust",
      null,
      null,
      [
        ["top", "Trust", "An alarm rings."],
        ["rates", "Two rates", "The hit rate is high."],
      ],
    ],
    ["zh-priors/", "选择先验", null, null, [["top", "选择先验", "可以请教专家。"]]],
    [
      "zh-words/",
      "术语",
      null,
      null,
      [["top", "术语", "先验是看到证据之前的概率。分类器也用先验。"]],
    ],
    ["zh-networks/", "贝叶斯网络", null, null, [["top", "贝叶斯网络", "箭头表示依赖。"]]],
  ],
  [
    ["hit rate, recall", "How often a true signal comes.", "trust/#rates"],
    ["先验", "看到证据之前的概率。", "zh-words/#top"],
  ],
]);

for (const [description, query, expectedUrl] of [
  ["a word in the text", "spam", "spam/"],
  ["a heading", "smoothed", "spam/#smoothing"],
  ["a tag", "elicitation", "priors/"],
  ["a question", "how do I choose a prior?", "priors/"],
  ["a glossary synonym", "recall", "trust/#rates"],
  ["an unfinished word", "likel", "priors/"],
  ["full-width capitals", "ＳＰＡＭ", "spam/"],
  ["a Chinese term", "什么是先验", "zh-words/"],
  ["a shortened Chinese verb", "怎么选先验", "zh-priors/"],
  ["a topic-first Chinese question", "先验该怎么选？", "zh-priors/"],
  ["a wrong Chinese character", "贝页斯网络", "zh-networks/"],
] as const) {
  test(`${description} finds its section as a complete match`, () => {
    const { results, isPartial, corrections } = search(query);
    assert.equal(results[0]?.sections[0]?.url, expectedUrl);
    assert.deepEqual({ isPartial, corrections }, { isPartial: false, corrections: [] });
  });
}

for (const [query, missingWord] of [
  ["Kalman filter", "kalman"],
  ["卡尔曼分类器", "卡尔曼"],
  ["spam filter alarm", "alarm"],
] as const) {
  test(`"${query}" is reported as a partial match`, () => {
    const { results, isPartial } = search(query);
    assert.equal(isPartial, true);
    assert.deepEqual(results[0]?.missingWords, [missingWord]);
  });
}

test("a mistyped word is corrected, and the correction is reported", () => {
  const { results, corrections } = search("liklihood");
  assert.equal(results[0]?.title, "Choosing a prior");
  assert.deepEqual(corrections, [{ typed: "liklihood", correction: "likelihood" }]);
});

test("the excerpt is the matching sentence, with the match marked", () => {
  assert.deepEqual(search("add").results[0]?.excerpt, [
    { text: "Add", isMatch: true },
    { text: " one to each count, as a prior would.", isMatch: false },
  ]);
});

test("a glossary term's excerpt is its definition", () => {
  const excerpt = search("recall").results[0]?.excerpt.map((run) => run.text);
  assert.equal(excerpt?.join(""), "hit rate: How often a true signal comes.");
});

test("unknown words and symbols find nothing", () => {
  for (const query of ["", "xyzzy", "😀", "鳄梨", "(*[\\", "constructor"]) {
    assert.deepEqual(search(query).results, [], query);
  }
});

test("edit distance counts a transposition as one edit", () => {
  assert.equal(computeEditDistance("kitten", "sitting"), 3);
  assert.equal(computeEditDistance("piror", "prior"), 1);
  assert.equal(computeEditDistance("", "abc"), 3);
});
