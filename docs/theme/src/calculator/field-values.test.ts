import assert from "node:assert/strict";
import { test } from "node:test";

import { ParseError } from "../numbers/errors.ts";
import {
  FieldError,
  type FieldValue,
  parseCount,
  parsePrior,
  parseProbability,
  parseWeight,
} from "./field-values.ts";

type Parser = (text: string) => FieldValue;

/** Return the value as a fraction in lowest terms, or else the error's code. */
function getOutcome(parse: Parser, text: string): string {
  try {
    return String(parse(text).value);
  } catch (error) {
    if (error instanceof ParseError) return error.code;
    if (error instanceof FieldError) return error.key;
    throw error;
  }
}

/** Each value of `cases` lists texts between bars. */
function assertOutcomes(parse: Parser, cases: Record<string, string>): void {
  const mismatches = Object.entries(cases).flatMap(([expected, texts]) =>
    texts
      .split("|")
      .filter((text) => getOutcome(parse, text) !== expected)
      .map((text) => `"${text}" gave ${getOutcome(parse, text)}, expected ${expected}`),
  );
  assert.deepEqual(mismatches, []);
}

test("every released form of a probability keeps its value", () => {
  const forms = [
    "0.05|.05|5%|1/20|5e-2|5E-2|0,05|0,050|5,0%|+0.05|5.%",
    "  5 % |1 / 20|0. 05|0.050 000|\u00a05%\u200b|50/1,000|50/1 000",
    "５％|０。０５|０．０５|０，０５|１／２０|5e−2|0.5/10|5 × 10⁻²|5*10^-2|10^-1/2",
    "1 in 20|50 in 1,000|5,000 per 100,000|5 out of 100|1 of every 20|50‰|50 cases per mille",
    "5 percent|5 Per Cent|five percent|5 in a hundred|50,000 in 1 million",
    "1 person in 20|5000 cases per 100k people|about 5%|≈0.05|5%.|1:19|1 to 19",
    "百分之五|千分之五十|二十分之一|万分之五百|百分之5|5000/10万|约5%|5%左右",
    "零点零五|十分之零点五|每10万人5000例|二十人中有一人|1比19|１：１９|2万5千/50万",
  ];
  assertOutcomes(parseProbability, { "1/20": forms.join("|") });
});

test("a proportion may name what it counts", () => {
  assertOutcomes(parseProbability, {
    "1/700":
      "1 in 700 babies|1 baby in 700|about one in every 700 live births|每700名新生儿中有1例",
    "1/20000":
      "每10万人中约有5人|10万人里大约有5个|5 per 100,000 population|5例/10万人|每十万人约五人",
    "1/20": "1 day in 20|a 5% chance|5% of adults|1 chance in 20|one in twenty|5 in 100 emails",
    "1/2": "half|a half|one half|一半|fifty-fifty|50-50|五五开|evens|五成",
    "2/3": "two thirds|two-thirds|三分之二",
  });
});

test("a range or a bound is told that one figure is needed", () => {
  assertOutcomes(parseProbability, {
    range: [
      ">99%|<1%|≥ 95%|>=95%|＞99％|99%+|over 99%|more than 99%|at least 90%|up to 5%|5% or less",
      "90-95%|90–95%|90%-95%|90% ~ 95%|90 to 95%|90% to 95%|between 90 and 95%|0.9-0.95|5 ± 1%",
      "1 in 500-700|less than 1 in 1000|3 or 4%|99%以上|超过99%|不到1%|90到95%|90%至95%|百分之三四",
    ].join("|"),
  });
});

test("a separator that could mark thousands or decimals is queried", () => {
  assertOutcomes(parseProbability, {
    point: "1 in 10.000|1/2.500|5 per 100.000|1:1.000|每10.000人中有5人",
    comma: "1,000|1,000%|0,5/1,000",
    "1/1000000": "1 in 1.000.000",
    "95/1094": "0.095/1.094",
    "1/40": "2.500%|0.025",
    "1": "1.000",
  });
  assertOutcomes(parseCount, {
    point: "9.000|9.500|12.345|9.000 patients",
    "9000": "9000|9,000|9 000|9k|九千|9000人|9000 patients|9000.0",
    "1000000": "1.000.000|1 million",
    notCount: "2.5|100%|-1|1/2|1e12",
  });
  assertOutcomes(parseWeight, { point: "2.500", "1": "1.000", "30": "30", "3/10": "30%" });
});

test("a word that could change the number is not ignored", () => {
  assertOutcomes(parseProbability, {
    unknown: [
      "1 in 10 milion|1 in 10 milion people|1 in 2 lakh|1 in 3 m|1 in 5 bn|1 in 2 dozen|0.5 percnt",
      "5 cm|5% a year|5 per 1000 km|3 to 1 against|1 in 10 millions|not 5%|3 thousandths",
    ].join("|"),
  });
});

test("an invalid probability is given its cause", () => {
  assertOutcomes(parseProbability, {
    bare: "5|100|1.5",
    aboveOne: "120%|3/2|101|1,000,000|100.00000000000000000001%",
    belowZero: "-0.1|−5%|1/-2",
    over_zero: "1/0|0/0|0:0",
    empty: "|   ",
    unknown: [
      "0x10|NaN|Infinity|.|%|1e|5%%|1/2/3|0.1.2|1 1/20|1½%|5²%|0 1",
      "1 in|1 in 2 in 3|-1:2|千分之一百五|分之一|<b>5%</b>",
    ].join("|"),
    long: "0." + "1".repeat(5000),
    extreme: "1e-1000|1e-99999999999|1e99999999999",
  });
});

test("50/50 is queried as a prior, and is 50 of 50 as a hit rate", () => {
  assertOutcomes(parsePrior, { evenSplit: "50/50", "1": "50 of 50" });
  assertOutcomes(parseProbability, { "1": "50/50" });
});
