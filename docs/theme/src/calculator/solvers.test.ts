import assert from "node:assert/strict";
import { test } from "node:test";

import { Fraction } from "../numbers/fraction.ts";
import { countRows, findUnusedParameters } from "./address.ts";
import { solveChain } from "./chain.ts";
import { solveHypotheses } from "./hypotheses.ts";
import { createMessageFormatter } from "./messages.ts";
import { Notation } from "./notation.ts";
import { solveSingleResult } from "./single-result.ts";
import { formatStudyRates, solveStudy } from "./study.ts";

const templates = { about: "about {}", either: "{}, or {}", oneIn: "1 in {}" };
const notation = new Notation(createMessageFormatter(templates), "en");
const parse = (text: string) => Fraction.fromDecimal(text);
const positive = { hitRate: parse("0.9"), falseAlarmRate: parse("0.05"), isPositive: true };

test("one result is counted in a population that gives integer counts", () => {
  const { numbers = {} } = solveSingleResult(parse("0.02"), positive, notation);
  const texts = ["population", "hits", "falseAlarms", "posterior"].map(
    (key) => numbers[key]?.text,
  );
  assert.deepEqual(texts, ["1,000", "18", "49", "26.9%"]);
});

test("a result that neither hypothesis can give is impossible", () => {
  const result = { hitRate: Fraction.ZERO, falseAlarmRate: Fraction.ZERO, isPositive: true };
  assert.deepEqual(solveSingleResult(Fraction.HALF, result, notation).facts, { impossible: true });
});

test("a study gives its predictive values, and its rates as unreduced fractions", () => {
  const table = {
    hits: parse("18"),
    falseAlarms: parse("6"),
    misses: parse("2"),
    rejections: parse("98"),
  };
  const results = solveStudy(table, undefined, notation).lists?.results ?? [];
  assert.deepEqual(
    results.map(({ numbers }) => numbers?.answer?.text),
    ["75%", "2%"],
  );
  assert.deepEqual(formatStudyRates(table), {
    prior: "20/124",
    hit: "18/20",
    specificity: "98/104",
  });
});

test("a chain multiplies the odds by each likelihood ratio", () => {
  // Odds of 1:19, times 18, times 2/19, are 36:361.
  const tests = [positive, { ...positive, isPositive: false }];
  assert.equal(solveChain(parse("0.05"), tests, notation).numbers?.answer?.text, "about 9.1%");
});

test("hypotheses with equal products tie", () => {
  const hypotheses = [
    { name: "A", weight: parse("1"), likelihood: parse("1") },
    { name: "B", weight: parse("4"), likelihood: parse("0.25") },
  ];
  const { numbers, facts } = solveHypotheses(hypotheses, notation);
  assert.equal(numbers?.leaders?.text, "A and B");
  assert.deepEqual(facts, { solved: true, scaled: true, alone: false, tied: true });
});

test("an address reports unknown and repeated parameters, but not trackers", () => {
  const query = new URLSearchParams("prior=0.2&prior=0.3&utm_source=mail&hit-3=1&hit-99=1");
  assert.deepEqual(findUnusedParameters(query, ["prior", "hit-3"]), ["prior=0.3", "hit-99=1"]);
  assert.equal(countRows(query, ["hit", "result"], 20), 3);
});
