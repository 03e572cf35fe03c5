/** Replace English and Chinese number words with digits and scale characters. */

import { ParseError } from "./errors.ts";
import { NUMERAL } from "./numeral.ts";

const CARDINALS = (
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen " +
  "fifteen sixteen seventeen eighteen nineteen"
).split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
const DENOMINATORS = new Map([
  ["half", 2],
  ["quarter", 4],
  ...ORDINALS.map((word, index) => [word, index + 1] as const).slice(2),
]);
const SCALES = new Map([
  ["hundred", "百"],
  ["thousand", "千"],
  ["million", "百万"],
  ["billion", "十亿"],
  ["trillion", "万亿"],
]);
const CHINESE_DIGITS = "零一二三四五六七八九";

const TENS_PATTERN = new RegExp(
  `\\b(${TENS.join("|")})(?:[ -](${CARDINALS.slice(1, 10).join("|")}))?\\b`,
  "g",
);
const ORDINAL_PATTERN = new RegExp(`\\bthe (${ORDINALS.join("|")})\\b`);
const FRACTION_PATTERN = new RegExp(
  `(?:^(?=half|quarter)|\\ban? |\\b(\\d+)[ -])(${[...DENOMINATORS.keys()].join("|")})s?\\b(?: (?:of )?an?\\b)?`,
);
const SCALE_PATTERN = new RegExp(
  `(?:\\ba )?(${[...SCALES.keys()].join("|")})\\b( and)?( \\d(?![\\d.,]))?`,
  "g",
);
const CHINESE_FRACTION = new RegExp(`(${NUMERAL}) ?[人个例名次]?分之 ?(${NUMERAL})`);

function replaceScale(_: string, word: string, and?: string, lastDigit?: string): string {
  // "A hundred and five" becomes 百05, because 百5 would be 150 in Chinese.
  const tail = lastDigit && and ? `0${lastDigit.trim()}` : (lastDigit ?? "");
  return `${SCALES.get(word) ?? word}${tail}`;
}

export function replaceEnglishNumbers(text: string): string {
  return text
    .replace(TENS_PATTERN, (_, tens: string, ones?: string) =>
      String(10 * (TENS.indexOf(tens) + 2) + CARDINALS.indexOf(ones ?? "zero")),
    )
    .replace(/[a-z]+/g, (word) => (CARDINALS.includes(word) ? `${CARDINALS.indexOf(word)}` : word))
    .replace(/(^|\d )point((?: \d+)+)/, (_, integer: string, decimals: string) =>
      `${integer}.${decimals}`.replaceAll(" ", ""),
    )
    .replace(ORDINAL_PATTERN, (_, word: string) => String(ORDINALS.indexOf(word) + 1))
    .replace(/^(?:the )?(\d+)(?:st|nd|rd|th)\b/, "$1")
    .replace(
      FRACTION_PATTERN,
      (_, numerator: string | undefined, word: string) =>
        `${numerator ?? "1"}/${String(DENOMINATORS.get(word))}`,
    )
    .replace(/(\d)k\b/g, "$1千")
    .replace(SCALE_PATTERN, replaceScale);
}

export function replaceChineseNumbers(text: string): string {
  // Adjacent digits, as in 三四, mean "three or four", except after the decimal point.
  if (/(^|之)[^点]*[一二两三四五六七八九]{2}/.test(text)) throw new ParseError("range");
  return text
    .replace(/^一?半个?/, "1/2")
    .replaceAll("两", "二")
    .replace(/[零一二三四五六七八九]/g, (digit) => String(CHINESE_DIGITS.indexOf(digit)))
    .replace(/点(?=\d)/g, ".")
    .replace(/^(\d)成(\d?)(?!\d)/, "0.$1$2")
    .replace(CHINESE_FRACTION, (_, denominator: string, numerator: string) =>
      denominator === "百" ? `${numerator}%` : `${numerator}/${denominator}`,
    );
}
