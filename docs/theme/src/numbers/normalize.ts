/** Rewrite typed text, in English or Chinese, as numerals with units and separators after them. */

import { ParseError } from "./errors.ts";
import { replaceChineseNumbers, replaceEnglishNumbers } from "./number-words.ts";
import { DIGIT, NUMERAL } from "./numeral.ts";
import { parseSuperscript } from "./superscripts.ts";

// Each of these contains a character that would otherwise be parsed as a number.
const CHINESE_REWRITES = new Map([
  ["千克", "公斤"],
  ["千米", "公里"],
  ["千瓦", "kw"],
  ["千卡", "kcal"],
  ["千帕", "kpa"],
  ["百帕", "hpa"],
  ["百分点", "pp"],
  ["一共", "共"],
  ["零下", "-"],
]);
const CHINESE_REWRITE_PATTERN = new RegExp([...CHINESE_REWRITES.keys()].join("|"), "g");

const BOUND = new RegExp(
  [
    "^[^<>]*[<>] ?[^a-z]|[≤≥⩽⩾±]|\\+/?-|[\\d%]\\+$",
    "\\b((more|less|fewer|greater|higher|lower) than|at (least|most)|up to|between)\\b",
    "\\b(or|and) (more|less|fewer|above|below|over|under|higher|lower)\\b",
    "^\\D*\\b(?<!(one|two|three|four|five|six|seven|eight|nine) )(over|under|above|below)\\b",
    "以[上下内]|[大小高低多少]于|超过|不[到足]|[至最][少多]",
  ].join("|"),
);
const RANGE = new RegExp(
  `(${DIGIT}|[%‰])([^\\d/:e^]*(-|~|—|到|至|或|\\bor\\b)| ?\\.{2,}) ?\\.?${DIGIT}`,
);
const EVEN_CHANCE =
  /\b(fifty[ -]fifty|50 ?- ?50|evens|even (odds|chance))\b|五五开|一半一半|对半开?/;
// What precedes the answer in "P(H | E) = 0.3", "3/10 = 0.3" and "the chance is 0.3".
const LABEL =
  /^.+(?=[=≈])|^[a-z' ]*(?:answer|chance|probability|it)(?: is(?! not)|:)|^\p{sc=Han}*(?:概率|答案)(?:大?约)?[是为:]?/u;
const LEADING_WORDS =
  /^(?:(?:[≈~=#×]|(?:about|around|roughly|approx(?:imately)?|exactly|after|on|it's)\b\.?|an? (?=\d)|x(?= ?\d)|大?约(?:为|等于)?|大概|平均|总?共有?|连续|需要|第) ?)+/;
const TRAILING_WORDS = /,? ?\b(approx(imately)?|roughly|or so|in a row|in all|on average)$|左右$/;
// As in "5 cases per mille".
const NOUN_BEFORE_PERCENT_SIGN =
  /((of )?people|persons?|patients?|cases?|(wo)?m[ae]n|births?|times?|[人个例名次]) ?(?=[%‰‱])/;
const FREQUENCIES = new Map([
  ["hourly", "hour"],
  ["daily", "day"],
  ["weekly", "week"],
  ["monthly", "month"],
  ["yearly", "year"],
  ["annually", "year"],
]);
// 每天 5 笔, 每 10 万人中约有 5 人 and 20 人中有 1 人 put the denominator first.
const DENOMINATOR_FIRST = [
  new RegExp(`^每 ?((?:${NUMERAL})?[^\\d十百千万亿]*?[^\\d十百千万亿., -]) ?(${NUMERAL}.*)$`),
  new RegExp(`^(${NUMERAL}\\D*?(?:[中里有]))\\D*?(${NUMERAL}.*)$`),
];

/** NFKC cannot be applied to all of `text`: it turns 5² into 52, and 1½ into 11/2. */
function normalizeCharacters(text: string): string {
  return text
    .replace(/[！-～℃℉￥㎎㎏㎜㎝㎞]/g, (character) => character.normalize("NFKC"))
    .replace(/[\s\u200b]+/g, " ")
    .trim()
    .toLowerCase()
    .replace(CHINESE_REWRITE_PATTERN, (word) => CHINESE_REWRITES.get(word) ?? word)
    .replace(/[−–负]|\b(minus|negative) (?!\w+s\b)/g, "-")
    .replace(/[º˚]/g, "°")
    .replace(/。|(?<=\d)·(?=\d+%?$)/g, ".")
    .replace(/(.)[.!]$/, "$1");
}

function stripFillerWords(text: string): string {
  return text.replace(LABEL, "").trim().replace(LEADING_WORDS, "").replace(TRAILING_WORDS, "");
}

function normalizeNotation(text: string): string {
  return text
    .replace(/^-?[¼-¾⅐-⅞](?! ?\d)/, (fraction) => fraction.normalize("NFKC"))
    .replace(/[⁄÷]/g, "/")
    .replace(/(?<=\d ?)⁻?[⁰¹²³⁴-⁹]+/g, (superscript) => `^${parseSuperscript(superscript)}`)
    .replace(/ ?[×x*] ?10 ?\^ ?/g, "e")
    .replace(/(?<![\d.,])10 ?\^ ?/g, "1e")
    .replace(/(?<=[\d.]) ?e ?([+-]?) ?(?=\d)/g, "e$1")
    .replace(/^([+-]) /, "$1")
    .replace(/per ?cent\b|\bpct\b/, "%")
    .replace(/per mille/, "‰")
    .replace(NOUN_BEFORE_PERCENT_SIGN, "")
    .replace(/(\/\d+) of an? /, "$1 ")
    .replace(/^([$£€¥]) ?([\d.,]+千?)/, "$2$1");
}

function normalizeRate(text: string): string {
  const rate = text
    .replace(/[a-z]+ly\b/, (word) => (FREQUENCIES.has(word) ? `/${FREQUENCIES.get(word)}` : word))
    .replace(/^([日周月年])均/, "每$1")
    .replace(/ ?[(,]? ?满分为?([^)]*)\)?$/, "/$1")
    .replace(/\(([^()\d]*|out of [\d.]+)\)$/, "$1");
  for (const pattern of DENOMINATOR_FIRST) {
    if (pattern.test(rate)) return rate.replace(pattern, "$2 per $1");
  }
  return rate;
}

export function normalizeText(text: string): string {
  const characters = normalizeCharacters(text);
  // The label in P(x > 3) = 0.2 is not a bound.
  if (BOUND.test(characters.replace(/^\p{L}.*[^<>](?=[=≈])/u, ""))) throw new ParseError("range");
  const stripped = stripFillerWords(characters.replace(EVEN_CHANCE, "50%"));
  const numerals = normalizeNotation(replaceChineseNumbers(replaceEnglishNumbers(stripped)));
  if (RANGE.test(numerals)) throw new ParseError("range");
  return normalizeRate(numerals).trim();
}
