/** Parse one normalized numeral: `0.05`, `0,05`, `1 000`, `5e-2` or `2万5千`. */

import { MAX_EXPONENT, ParseError } from "./errors.ts";
import { Fraction } from "./fraction.ts";

/** Largest first. English scale words are normalized to these too. */
const SCALE_EXPONENTS = new Map([
  ["亿", 8],
  ["万", 4],
  ["千", 3],
  ["百", 2],
  ["十", 1],
]);

/** The source of a pattern for a character that makes text a numeral. */
export const DIGIT = "[\\d十百千万亿]";
/** The source of a pattern for one numeral, without capturing groups. */
export const NUMERAL = `[+-]?[.,]?${DIGIT}(?: ?(?:${DIGIT}|[.,]))*(?:e[+-]?\\d+)?`;

const DECIMAL = /^[+-]?(?=\.?\d)\d*\.?(\d*)(?:e([+-]?\d+))?$/;
const COMMA_GROUPS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(?![\d,])/;
const AMBIGUOUS_COMMA = /^[+-]?[1-9]\d{0,2},\d{3}(e|$)/;
const AMBIGUOUS_POINT = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
// A second point, or a decimal comma, shows that the points separate thousands.
const POINT_GROUPS = /^[+-]?[1-9]\d{0,2}(\.\d{3})+(\.\d{3}|,\d+)$/;
// A space may group digits, as in 1 000 or 0.000 1, but 1 1/2 is not 11/2.
const TWO_NUMERALS = /(^|[^\d., ]) ?\d[\d ]*? (?!\d{3}(?!\d))\d/;

export interface Numeral {
  value: Fraction;
  /** The value of 1 in the last typed digit. A fraction has none. */
  resolution?: Fraction;
}

/** Whether a single comma or point before three digits separates thousands. */
export interface Grouping {
  comma?: boolean;
  point?: boolean;
}

/** Whether `text` could be an integer with a thousands point, as 9.000 could. */
export function hasAmbiguousPoint(text: string): boolean {
  return AMBIGUOUS_POINT.test(text);
}

export function hasCommaGroups(text: string): boolean {
  return COMMA_GROUPS.test(text);
}

function parseDecimal(text: string, grouping: Grouping): Required<Numeral> {
  if (AMBIGUOUS_COMMA.test(text) && !grouping.comma) throw new ParseError("comma");
  const hasPointGroups = POINT_GROUPS.test(text) || (grouping.point && hasAmbiguousPoint(text));
  const ungrouped = hasPointGroups
    ? text.replaceAll(".", "")
    : text.replace(COMMA_GROUPS, (digits) => digits.replaceAll(",", ""));
  const decimal = ungrouped.replace(",", ".");
  const match = DECIMAL.exec(decimal);
  if (!match) throw new ParseError();
  const [, decimals = "", exponent = "0"] = match;
  if (Math.abs(Number(exponent)) > MAX_EXPONENT) throw new ParseError("extreme");
  return {
    value: Fraction.fromDecimal(decimal),
    resolution: Fraction.ONE.shift(Number(exponent) - decimals.length),
  };
}

/** Split `text` at its largest scale: 2万5千 is 2 × 10,000 + 5千. */
function parseScaled(text: string, grouping: Grouping): Required<Numeral> {
  const largest = [...SCALE_EXPONENTS].find(([character]) => text.includes(character));
  if (!largest) return parseDecimal(text, grouping);
  if (text.startsWith("-")) {
    const { value, resolution } = parseScaled(text.slice(1), grouping);
    return { value: value.negate(), resolution };
  }
  const [scale, exponent] = largest;
  const index = text.lastIndexOf(scale);
  const multiplier = parseScaled(text.slice(0, index) || "1", grouping);
  const value = multiplier.value.shift(exponent);
  const tail = text.slice(index + 1);
  if (!tail) {
    // 二十 is an exact 20, but 3万 may be rounded.
    return { value, resolution: multiplier.resolution.shift(scale === "十" ? 0 : exponent) };
  }
  const remainder = parseScaled(tail, grouping);
  // 一百五 is 150, but "one hundred five" is 105.
  const isAmbiguous = scale !== "十" && /^[1-9]$/.test(tail);
  if (isAmbiguous || !remainder.value.isLessThan(Fraction.ONE.shift(exponent))) {
    throw new ParseError();
  }
  return { value: value.add(remainder.value), resolution: remainder.resolution };
}

export function parseNumeral(text: string, grouping: Grouping = {}): Numeral {
  if (TWO_NUMERALS.test(text)) throw new ParseError();
  return parseScaled(text.replaceAll(" ", ""), grouping);
}

export function scaleNumeral({ value, resolution }: Numeral, factor: Fraction): Numeral {
  return {
    value: value.multiply(factor),
    ...(resolution && { resolution: resolution.multiply(factor).abs() }),
  };
}
