/** Find what typed text can mean, in the unit of an answer box. */

import {
  convertQuantity,
  DIMENSIONLESS,
  getProportionScale,
  parseTargetUnit,
  type TargetUnit,
} from "../numbers/conversion.ts";
import { ParseError } from "../numbers/errors.ts";
import { Fraction } from "../numbers/fraction.ts";
import { type Grouping, type Numeral, scaleNumeral } from "../numbers/numeral.ts";
import { evaluateRatio, parseQuantity, type Quantity } from "../numbers/quantity.ts";

const PERCENT = Fraction.ONE.shift(-2);
const HUNDRED = Fraction.ONE.shift(2);

export interface AnswerBox {
  expected: Fraction;
  /** The decimal places of `expected` that the box asks for: 3 for a percentage with 1. */
  decimals: number;
  isPercentage: boolean;
  /** The declared unit: "" for a pure number, and undefined if the box declares none. */
  unit: string | undefined;
  /** Known wrong answers. */
  slips: Fraction[];
}

/** Each has a message `answer_unclear_NAME` in words.yml. */
export type Ambiguity = "percent" | "scale" | "point" | "odds" | "split";

export interface Interpretation {
  /** What the text says. Empty if its unit cannot be converted to the box's. */
  readings: Numeral[];
  /** What the reader may have meant instead. These are never graded as right. */
  alternatives: (Numeral & { ambiguity: Ambiguity })[];
  /** A reading that may identify a slip, but never the answer. */
  slipReading?: Numeral;
  /** How the text was evaluated, if that is not obvious. */
  method?: "odds" | "ratio" | "conversion";
}

function isProbability({ expected }: AnswerBox): boolean {
  return !expected.isNegative && !expected.isGreaterThan(Fraction.ONE);
}

/** Without a declared unit, words are ignored: "3 cm" is 3, and "9 of 36 rolls" is 1/4. */
function ignoreUnits(quantity: Quantity): Quantity {
  const { divisor, ...term } = quantity;
  const keepPercentSign = (unit: string) => /^[%‰‱]/.exec(unit)?.[0] ?? "";
  return {
    ...term,
    unit: keepPercentSign(term.unit),
    ...(divisor?.value && { divisor: { ...divisor, unit: keepPercentSign(divisor.unit) } }),
  };
}

function interpretRatio(left: Fraction, right: Fraction, box: AnswerBox): Interpretation {
  const readings = [{ value: evaluateRatio(left, right, box.isPercentage) }];
  if (box.isPercentage) return { readings, alternatives: [], method: "odds" };
  const odds = { value: evaluateRatio(left, right, true), ambiguity: "odds" } as const;
  return { readings, alternatives: [odds], method: "ratio" };
}

/** 50/50 and 60/40 split a chance into two percentages, but 40/60 is more probably 2/3. */
function interpretSplit(left: Fraction, right: Fraction): Interpretation {
  const [split, fraction] = [left.multiply(PERCENT), left.divide(right)];
  const [value, alternative] = left.isLessThan(right) ? [fraction, split] : [split, fraction];
  return { readings: [{ value }], alternatives: [{ value: alternative, ambiguity: "split" }] };
}

/** Interpret a number that has neither a unit nor a divisor. */
function interpretBareNumber(
  numeral: Numeral,
  box: AnswerBox,
  target: TargetUnit,
): Interpretation {
  const asPercentage = scaleNumeral(numeral, PERCENT);
  if (box.isPercentage) {
    // 0.3 may be the probability itself, but 3 can only be a slip, such as the odds.
    return numeral.value.abs().isGreaterThan(Fraction.ONE)
      ? { readings: [asPercentage], alternatives: [], slipReading: numeral }
      : { readings: [asPercentage, numeral], alternatives: [] };
  }
  const alternatives: Interpretation["alternatives"] = [];
  const scale = getProportionScale(target);
  if (target === DIMENSIONLESS && isProbability(box)) {
    alternatives.push({ ...asPercentage, ambiguity: "percent" });
  } else if (scale && !scale.equals(Fraction.ONE)) {
    alternatives.push({
      ...scaleNumeral(numeral, Fraction.ONE.divide(scale)),
      ambiguity: "scale",
    });
  }
  return { readings: [numeral], alternatives };
}

function interpretQuantity(
  quantity: Quantity,
  box: AnswerBox,
  target: TargetUnit,
): Interpretation {
  const { value, unit, divisor } = quantity;
  if (!unit && !divisor) return interpretBareNumber(quantity, box, target);
  if (divisor?.value && divisor.separator === "colon") {
    // 12:30 in a box for minutes is not a ratio.
    const isPureNumber = getProportionScale(target)?.equals(Fraction.ONE);
    if (!isPureNumber) return { readings: [], alternatives: [] };
    return interpretRatio(value, divisor.value, box);
  }
  const isFraction = divisor?.separator === "slash" && !unit && !divisor.unit;
  if (isFraction && target === DIMENSIONLESS && isProbability(box)) {
    if (divisor.value?.add(value).equals(HUNDRED)) return interpretSplit(value, divisor.value);
  }
  const readings = convertQuantity(quantity, target);
  const isConverted = target !== DIMENSIONLESS && !isFraction && !readings[0]?.value.equals(value);
  return { readings, alternatives: [], ...(isConverted && { method: "conversion" }) };
}

function findTargetUnit(label: string): TargetUnit | undefined {
  try {
    return parseTargetUnit(label);
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}

/** Throws a `ParseError` unless `text` is one quantity. */
export function interpretAnswer(text: string, box: AnswerBox): Interpretation {
  const label = box.unit ?? "";
  const target = findTargetUnit(label);
  // A unit that cannot be parsed, such as m/s², is accepted only as the box shows it.
  const input =
    !target && text.trim().endsWith(label) ? text.trim().slice(0, -label.length) : text;
  const parse = (grouping: Grouping) => {
    const quantity = parseQuantity(input, { comma: box.decimals === 0, ...grouping });
    return box.unit === undefined && !box.isPercentage ? ignoreUnits(quantity) : quantity;
  };
  const interpret = (quantity: Quantity) =>
    interpretQuantity(quantity, box, target ?? DIMENSIONLESS);

  const quantity = parse({});
  const interpretation = interpret(quantity);
  if (quantity.hasAmbiguousPoint) {
    for (const reading of interpret(parse({ point: true })).readings) {
      interpretation.alternatives.push({ ...reading, ambiguity: "point" });
    }
  }
  return interpretation;
}
