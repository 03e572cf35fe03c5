/** Format exact numbers for a reader. Only an exact 0 or 1 is shown as 0 or 1. */

import { Fraction } from "./fraction.ts";
import { formatSuperscript } from "./superscripts.ts";

export interface FormattedNumber {
  text: string;
  isExact: boolean;
}

/** Significant digits, as for the inputs in the lessons. */
export const DEFAULT_DIGITS = 6;
/** A smaller probability has too many zeros to count. */
export const MIN_FIXED = Fraction.ONE.shift(-6);
const MAX_FIXED = Fraction.ONE.shift(12);
const SCIENTIFIC_DIGITS = 4;
const TIMES = "\u00a0×\u00a0";
const ONE_MINUS = "1\u00a0−\u00a0";

/** Return the decimal places that leave `digits` significant digits, even if 0.0999 becomes 0.10. */
export function countDecimals(value: Fraction, digits: number): number {
  if (value.isZero) return 0;
  return digits - 1 - value.round(digits - 1 - value.exponent).exponent;
}

/** Return enough decimal places for `digits` digits of `value`, and two of its complement. */
export function countProbabilityDecimals(value: Fraction, digits: number): number {
  return Math.max(countDecimals(value, digits), countDecimals(value.complement(), 2));
}

/** An exact number drops its trailing zeros. A rounded one keeps them, to show its precision. */
export function formatFixed(value: Fraction, decimals: number): FormattedNumber {
  const rounded = value.round(decimals);
  const digits = String(rounded.shift(decimals).numerator).padStart(decimals + 1, "0");
  const pointIndex = digits.length - decimals;
  const integer = BigInt(digits.slice(0, pointIndex)).toLocaleString("en");
  const isExact = rounded.equals(value);
  const tail = isExact ? digits.slice(pointIndex).replace(/0+$/, "") : digits.slice(pointIndex);
  return { text: tail ? `${integer}.${tail}` : integer, isExact };
}

export function formatScientific(value: Fraction, digits: number): FormattedNumber {
  const exponent = digits - 1 - countDecimals(value, digits);
  const { text, isExact } = formatFixed(value.shift(-exponent), digits - 1);
  const coefficient = Number(text) === 1 ? "" : text + TIMES;
  return { text: `${coefficient}10${formatSuperscript(exponent)}`, isExact };
}

export function formatNumber(value: Fraction, digits = DEFAULT_DIGITS): FormattedNumber {
  if (value.isNegative) {
    const { text, isExact } = formatNumber(value.abs(), digits);
    return { text: `−${text}`, isExact };
  }
  return value.isZero || (!value.isLessThan(MIN_FIXED) && value.isLessThan(MAX_FIXED))
    ? formatFixed(value, Math.max(countDecimals(value, digits), 0))
    : formatScientific(value, SCIENTIFIC_DIGITS);
}

export function formatProbability(value: Fraction, digits = DEFAULT_DIGITS): FormattedNumber {
  const complement = value.complement();
  if (!value.isZero && value.isLessThan(MIN_FIXED)) {
    return formatScientific(value, SCIENTIFIC_DIGITS);
  }
  if (!complement.isZero && complement.isLessThan(MIN_FIXED)) {
    const { text, isExact } = formatScientific(complement, SCIENTIFIC_DIGITS);
    return { text: ONE_MINUS + text, isExact };
  }
  return formatFixed(value, countProbabilityDecimals(value, digits));
}

/** Bracket a formatted difference, so that it can be a factor of a product. */
export function bracketDifference(text: string): string {
  return text.startsWith(ONE_MINUS) ? `(${text})` : text;
}

export function formatFactor(probability: Fraction): FormattedNumber {
  const { text, isExact } = formatProbability(probability);
  return { text: bracketDifference(text), isExact };
}
