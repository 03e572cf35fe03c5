/** Parse typed text into a number, its unit and its divisor: `5 orders a day`, `1 in 700`, `3:1`. */

import { MAX_INPUT_LENGTH, ParseError } from "./errors.ts";
import { Fraction } from "./fraction.ts";
import { normalizeText } from "./normalize.ts";
import {
  type Grouping,
  hasAmbiguousPoint,
  hasCommaGroups,
  NUMERAL,
  type Numeral,
  parseNumeral,
} from "./numeral.ts";
import { convertValue, findUnits } from "./units.ts";

export interface Term extends Numeral {
  /** The normalized words after the numeral, or "". */
  unit: string;
}

export interface Divisor {
  /** Absent in "per day". */
  value?: Fraction;
  unit: string;
  separator: "slash" | "colon" | "word";
}

export interface Quantity extends Term {
  divisor?: Divisor;
  /** Whether a numeral, such as 10.000, has another value if its point separates thousands. */
  hasAmbiguousPoint: boolean;
}

const NUMERAL_SPLITTER = new RegExp(`(${NUMERAL})`);
const SEPARATORS_BEFORE_NUMERAL: [Divisor["separator"], RegExp][] = [
  ["slash", /(\/|\bover)$/],
  ["colon", /([:∶比]|\bto)$/],
  ["word", /(\b(out of|of|in|per|for)( every| each)?|\bevery|每)$/],
];
const SEPARATOR_BEFORE_UNIT = /(?:\/|每|\b(?:per|(?:(?:in|for) )?(?:an?|each|every))\b) ?(?=.)/;
const UNIT_CHARACTERS = /^[%‰‱$£€¥×°★-]?[\p{L}²³★ .'-]*$/u;
// Words that change the number before them, including misspelt and abbreviated scales.
const NUMERIC_WORDS =
  /[成半折π几余]|^多|\b(e|pi|w|b|bn|mn|mil|mill|mio|mln|lakh|crore|grand|half|third|dozen|squared|cubed|per|not|thou\w*|hund\w*|perc(?!entage)\w*|\w+il+i?[oa]n\w*|(ten|four|fif|six|seven|eigh|nin)th)s?\b/;

function validateUnit(unit: string): string {
  if (!UNIT_CHARACTERS.test(unit) || NUMERIC_WORDS.test(unit)) throw new ParseError();
  return unit.trim();
}

/** Remove the divisor from the end of `terms`, and return it. */
function popDivisor(terms: Term[]): Divisor | undefined {
  const [previous, last] = [terms.at(-2), terms.at(-1)];
  if (!last) return undefined;
  if (previous) {
    const entry = SEPARATORS_BEFORE_NUMERAL.find(([, pattern]) => pattern.test(previous.unit));
    if (entry) {
      const [separator, pattern] = entry;
      if (last.value.isZero && separator !== "colon") throw new ParseError("over_zero");
      previous.unit = previous.unit.replace(pattern, "");
      terms.pop();
      return { value: last.value, unit: validateUnit(last.unit), separator };
    }
  }
  const match = SEPARATOR_BEFORE_UNIT.exec(last.unit);
  if (!match) return undefined;
  const unit = validateUnit(last.unit.slice(match.index + match[0].length));
  last.unit = last.unit.slice(0, match.index);
  return { unit, separator: "word" };
}

/** In "4/3 a month", the first slash belongs to the number, and is not the divisor's. */
function mergeLeadingFraction(terms: Term[]): Term[] {
  const [numerator, denominator, ...rest] = terms;
  if (numerator?.unit !== "/" || !denominator) return terms;
  const hasDivisor = rest.length
    ? denominator.unit !== "/" || rest.some((term) => term.unit)
    : SEPARATOR_BEFORE_UNIT.test(denominator.unit);
  if (!hasDivisor) return terms;
  if (denominator.value.isZero) throw new ParseError("over_zero");
  return [{ value: numerator.value.divide(denominator.value), unit: denominator.unit }, ...rest];
}

/** Add the terms of "12 min 30 s", in the smaller unit. */
function addTerms(larger: Term, smaller: Term): Term {
  for (const from of findUnits(larger.unit)) {
    const to = findUnits(smaller.unit).find(
      (unit) => unit.dimension === from.dimension && unit.factor.isLessThan(from.factor),
    );
    if (to && !larger.value.isNegative && !smaller.value.isNegative) {
      return { ...smaller, value: convertValue(larger.value, from, to).add(smaller.value) };
    }
  }
  throw new ParseError();
}

function validateRatio({ value, unit }: Term, divisor: Divisor): void {
  if (value.isNegative || divisor.value?.isNegative) throw new ParseError();
  // "1 to 5%" and "10 to 12 minutes" are ranges, but "3 to 1 odds" is a ratio.
  const phrases = [unit, divisor.unit].filter(Boolean);
  if (
    phrases.some((phrase) => !findUnits(phrase).some(({ dimension }) => dimension === "count"))
  ) {
    throw new ParseError("range");
  }
  // "3 to 1 against" reverses the ratio.
  if (/against|\bon\b|不/.test(divisor.unit)) throw new ParseError();
}

/** Throws a `ParseError` unless `text` is one quantity. */
export function parseQuantity(text: string, grouping: Grouping = {}): Quantity {
  if (text.trim().length > MAX_INPUT_LENGTH) throw new ParseError("long");
  if (!text.trim()) throw new ParseError("empty");
  const [prefix, ...pieces] = normalizeText(text).split(NUMERAL_SPLITTER);
  if (prefix !== "") throw new ParseError();
  const numerals = pieces.filter((_, index) => index % 2 === 0);

  // 1/2,500 has a thousands comma, unless another numeral shows that commas are decimal marks.
  const commasGroup =
    numerals.length > 1
      ? numerals.every((numeral) => !numeral.includes(",") || hasCommaGroups(numeral))
      : (grouping.comma ?? false);
  const terms = mergeLeadingFraction(
    numerals.map((numeral, index) => ({
      ...parseNumeral(numeral, { ...grouping, comma: commasGroup }),
      unit: pieces[2 * index + 1]?.trim() ?? "",
    })),
  );
  const divisor = popDivisor(terms);
  if (!terms.length) throw new ParseError();
  const term = terms.map((each) => ({ ...each, unit: validateUnit(each.unit) })).reduce(addTerms);
  if (divisor?.separator === "colon") validateRatio(term, divisor);

  // Likewise, 0.095/1.094 shows that its points are decimal marks.
  const withPoints = numerals.filter((numeral) => numeral.includes("."));
  return {
    ...term,
    ...(divisor && { divisor }),
    hasAmbiguousPoint: withPoints.length > 0 && withPoints.every(hasAmbiguousPoint),
  };
}

/** Return the value of `a:b`: a/(a + b) as odds, and otherwise a/b. */
export function evaluateRatio(left: Fraction, right: Fraction, asOdds: boolean): Fraction {
  const denominator = asOdds ? left.add(right) : right;
  if (denominator.isZero) throw new ParseError("over_zero");
  return left.divide(denominator);
}
