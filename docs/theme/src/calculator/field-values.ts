/** Parse the text of each kind of field. Each parser throws a `ParseError` or a `FieldError`. */

import { convertQuantity, DIMENSIONLESS } from "../numbers/conversion.ts";
import { ParseError } from "../numbers/errors.ts";
import { Fraction } from "../numbers/fraction.ts";
import { evaluateRatio, parseQuantity, type Quantity } from "../numbers/quantity.ts";
import { COUNT, findUnits } from "../numbers/units.ts";
import type { CalculatorMessageKey } from "./messages.ts";

const MAX_COUNT = Fraction.ONE.shift(11);
const FIFTY = new Fraction(50n);
// An unknown word after a count could be a scale, as in "1 in 2 lac". A plural noun is not.
const POPULATION_NOUN =
  /^$|^[%‰‱]|^\p{sc=Han}|\b(\w\w+s|people|person|patient|case|birth|time|(wo)?m[ae]n|children|population|mice|sheep|cattle|fish|staff|chance)\b/u;

/** A number that its field does not allow. */
export class FieldError extends Error {
  readonly key: CalculatorMessageKey;

  constructor(key: CalculatorMessageKey) {
    super(`invalid field value: ${key}`);
    this.key = key;
  }
}

export interface FieldValue {
  value: Fraction;
  kind: "probability" | "odds" | "number";
}

/** Whether `quantity` is neither a percentage nor a fraction. */
function isPlainNumber({ unit, divisor }: Quantity): boolean {
  return !divisor && (findUnits(unit)[0]?.dimension === COUNT.dimension || /^times?$/.test(unit));
}

function evaluateQuantity(quantity: Quantity): FieldValue {
  const { value, unit, divisor } = quantity;
  if (!POPULATION_NOUN.test(divisor ? divisor.unit : unit)) throw new ParseError();
  if (isPlainNumber(quantity)) return { value, kind: "number" };
  if (divisor && quantity.hasAmbiguousPoint) throw new ParseError("point");
  if (divisor?.value && divisor.separator === "colon") {
    return { value: evaluateRatio(value, divisor.value, true), kind: "odds" };
  }
  const [proportion] = convertQuantity(quantity, DIMENSIONLESS);
  if (!proportion) throw new ParseError();
  return { value: proportion.value, kind: "probability" };
}

export function parseProbability(text: string): FieldValue {
  const { value, kind } = evaluateQuantity(parseQuantity(text));
  if (value.isNegative) throw new FieldError("belowZero");
  if (value.isGreaterThan(Fraction.ONE)) {
    const couldBePercentage = kind === "number" && !value.shift(-2).isGreaterThan(Fraction.ONE);
    throw new FieldError(couldBePercentage ? "bare" : "aboveOne");
  }
  return { value, kind: kind === "odds" ? kind : "probability" };
}

/** As a hit rate, 50/50 is 50 of 50. As a prior, it may equally be an even chance. */
export function parsePrior(text: string): FieldValue {
  const { value, divisor } = parseQuantity(text);
  if (divisor?.separator === "slash" && value.equals(FIFTY) && divisor.value?.equals(FIFTY)) {
    throw new FieldError("evenSplit");
  }
  return parseProbability(text);
}

/** Parse a prior that need not be normalized, so a plain number may exceed 1. */
export function parseWeight(text: string): FieldValue {
  const quantity = parseQuantity(text);
  const result = evaluateQuantity(quantity);
  if (result.kind !== "number" || result.value.isLessThan(Fraction.ONE)) return parsePrior(text);
  // 1.000 is how a probability is printed to three decimals.
  if (quantity.hasAmbiguousPoint && !result.value.equals(Fraction.ONE)) {
    throw new ParseError("point");
  }
  return result;
}

export function parseCount(text: string): FieldValue {
  const quantity = parseQuantity(text, { comma: true });
  const { value, kind } = evaluateQuantity(quantity);
  if (kind === "number" && quantity.hasAmbiguousPoint) throw new ParseError("point");
  if (
    kind !== "number" ||
    !value.isInteger ||
    value.isNegative ||
    value.isGreaterThan(MAX_COUNT)
  ) {
    throw new FieldError("notCount");
  }
  return { value, kind };
}
