/** The calculator's number formats that contain words. */

import {
  countDecimals,
  countProbabilityDecimals,
  DEFAULT_DIGITS,
  formatFixed,
  formatNumber,
  formatScientific,
  type FormattedNumber,
  MIN_FIXED,
} from "../numbers/format.ts";
import { Fraction } from "../numbers/fraction.ts";
import type { CalculatorMessageKey, FormatMessage } from "./messages.ts";

const ONE_PERCENT = Fraction.ONE.shift(-2);
const MIN_FIXED_COMPLEMENT = Fraction.ONE.shift(-9);
const MIN_COMPACT = Fraction.ONE.shift(6);
const MAX_COMPACT = Fraction.ONE.shift(15);

/** A percentage under 1% is easily misread, so it is also given as "1 in N". */
export function isSmallProbability(value: Fraction): boolean {
  return !value.isLessThan(MIN_FIXED) && value.isLessThan(ONE_PERCENT);
}

export class Notation {
  readonly formatMessage: FormatMessage;
  private readonly language: string;

  constructor(formatMessage: FormatMessage, language: string) {
    this.formatMessage = formatMessage;
    this.language = language;
  }

  /** Format a small probability as "1 in 470", or "1 in 10 million". */
  formatOneIn(value: Fraction, digits: number): FormattedNumber {
    const reciprocal = Fraction.ONE.divide(value);
    const rounded = reciprocal.round(Math.min(countDecimals(reciprocal, digits), 0));
    return {
      text: this.formatPhrase("oneIn", this.formatLargeInteger(rounded, digits)),
      isExact: rounded.equals(reciprocal),
    };
  }

  /** Uses words where a percentage would have too many zeros or nines to count. */
  formatPercentage(value: Fraction, digits = DEFAULT_DIGITS): FormattedNumber {
    const complement = value.complement();
    if (!value.isZero && value.isLessThan(MIN_FIXED)) return this.formatOneIn(value, digits);
    if (!complement.isZero && complement.isLessThan(MIN_FIXED_COMPLEMENT)) {
      const { text, isExact } = this.formatOneIn(complement, digits);
      return { text: this.formatPhrase("allBut", text), isExact };
    }
    const decimals = Math.max(countProbabilityDecimals(value, digits) - 2, 1);
    const { text, isExact } = formatFixed(value.shift(2), decimals);
    return { text: `${text}%`, isExact };
  }

  /** Add "about" to a rounded number. */
  markApproximate({ text, isExact }: FormattedNumber): string {
    return isExact ? text : this.formatPhrase("about", text);
  }

  /** Format a probability for a sentence: "about 0.21%, or about 1 in 470". */
  formatChance(value: Fraction, digits = 2): string {
    const preferExact = (format: (digitCount: number) => FormattedNumber) => {
      const full = format(DEFAULT_DIGITS);
      return this.markApproximate(full.isExact ? full : format(digits));
    };
    const percentage = preferExact((digitCount) => this.formatPercentage(value, digitCount));
    if (!isSmallProbability(value)) return percentage;
    const oneIn = preferExact((digitCount) => this.formatOneIn(value, digitCount));
    return this.formatMessage("either", percentage, oneIn);
  }

  formatList(items: string[]): string {
    return new Intl.ListFormat(this.language).format(items);
  }

  private formatLargeInteger(value: Fraction, digits: number): string {
    if (value.isLessThan(MIN_COMPACT)) return formatNumber(value).text;
    if (!value.isLessThan(MAX_COMPACT)) return formatScientific(value, digits).text;
    return value.numerator.toLocaleString(this.language, {
      notation: "compact",
      compactDisplay: "long",
      maximumSignificantDigits: digits as BigIntToLocaleStringOptions["maximumSignificantDigits"],
    });
  }

  /** Chinese leaves a space between a digit and a character. */
  private formatPhrase(key: CalculatorMessageKey, text: string): string {
    return this.formatMessage(key, text).replace(/([\d%⁰¹²³⁴-⁹])(?=\p{sc=Han})/gu, "$1 ");
  }
}
