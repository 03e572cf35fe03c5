/** Grade an answer to the precision that its box states. */

import { ParseError } from "../numbers/errors.ts";
import { Fraction } from "../numbers/fraction.ts";
import type { Numeral } from "../numbers/numeral.ts";
import {
  type Ambiguity,
  type AnswerBox,
  interpretAnswer,
  type Interpretation,
} from "./interpretation.ts";

const MAX_EXTRA_DECIMALS = 12;

/** Only "right" and "wrong" count as attempts. Each other kind asks for the answer again. */
export type Grade =
  | { kind: "right"; interpretation: Interpretation }
  | { kind: "short" | "wrong"; interpretation: Interpretation; slipIndex: number | undefined }
  | { kind: "unclear"; ambiguity: Ambiguity }
  /** Without an `error`, the number is valid and its unit is incompatible with the box's. */
  | { kind: "unreadable"; error?: ParseError };

function matchesAtPrecision(actual: Fraction, expected: Fraction, decimals: number): boolean {
  // 6.6 is not a more exact 7.
  if (decimals === 0 && expected.isInteger) return actual.equals(expected);
  if (actual.round(decimals).equals(expected.round(decimals))) return true;
  // Rounding twice can mislead: 8.65 is right for 8.649, though they round to 8.7 and 8.6.
  // So compare at the last typed digit, which also lets an exact half be rounded either way.
  for (let last = decimals; last <= decimals + MAX_EXTRA_DECIMALS; last++) {
    if (actual.shift(last).isInteger) {
      return !actual.subtract(expected).abs().shift(last).isGreaterThan(Fraction.HALF);
    }
  }
  return false;
}

/** Whether `reading` is `expected` with too few digits: 0.09 for 0.087, but not 1 for 0.6. */
function isOverRounded(reading: Numeral, expected: Fraction, decimals: number): boolean {
  const { value, resolution } = reading;
  if (value.isZero || !resolution?.isGreaterThan(Fraction.ONE.shift(-decimals))) return false;
  const isInformative =
    resolution.isLessThan(Fraction.ONE) || resolution.isLessThan(expected.abs());
  const error = value.subtract(expected).abs();
  return isInformative && !error.isGreaterThan(resolution.multiply(Fraction.HALF));
}

function gradeInterpretation(interpretation: Interpretation, box: AnswerBox): Grade {
  const { readings, alternatives, slipReading } = interpretation;
  const isExact = (reading: Numeral, expected = box.expected) =>
    matchesAtPrecision(reading.value, expected, box.decimals);
  const isShort = (reading: Numeral, expected = box.expected) =>
    isOverRounded(reading, expected, box.decimals);
  const findSlip = (matches: (reading: Numeral, slip: Fraction) => boolean) =>
    [...readings, ...(slipReading ? [slipReading] : []), ...alternatives]
      .map((reading) => box.slips.findIndex((slip) => matches(reading, slip)))
      .find((index) => index >= 0);

  if (!readings.length) return { kind: "unreadable" };
  if (readings.some((reading) => isExact(reading))) return { kind: "right", interpretation };
  const exactSlipIndex = findSlip(isExact);
  if (readings.some((reading) => isShort(reading))) {
    return { kind: "short", interpretation, slipIndex: exactSlipIndex };
  }
  const isSlip = readings.some((reading) => box.slips.some((slip) => isExact(reading, slip)));
  const alternative = alternatives.find((reading) => isExact(reading) || isShort(reading));
  if (alternative && !isSlip) return { kind: "unclear", ambiguity: alternative.ambiguity };
  const slipIndex =
    exactSlipIndex ??
    findSlip(
      (reading, slip) => isShort(reading, slip) && !!reading.resolution?.isLessThan(Fraction.ONE),
    );
  return { kind: "wrong", interpretation, slipIndex };
}

export function gradeAnswer(text: string, box: AnswerBox): Grade {
  try {
    return gradeInterpretation(interpretAnswer(text, box), box);
  } catch (error) {
    if (error instanceof ParseError) return { kind: "unreadable", error };
    throw error;
  }
}
