/** Express a parsed quantity in the unit that a field expects. */

import { Fraction } from "./fraction.ts";
import { type Numeral, scaleNumeral } from "./numeral.ts";
import { type Divisor, parseQuantity, type Quantity, type Term } from "./quantity.ts";
import { convertValue, COUNT, findUnits, type Unit } from "./units.ts";

/** A unit such as g, orders a day, or per 10,000 players. */
export interface TargetUnit {
  numerator: Unit;
  denominator?: { value: Fraction; unit: Unit };
}

type Rate = Term & { divisor?: Divisor };

/** The unit of a probability, or of any other pure number. */
export const DIMENSIONLESS: TargetUnit = { numerator: { ...COUNT, dimension: "proportion" } };

const MAX_SCORE_SCALE = new Fraction(1000n);
const PROBABILITY_NOUN = /^(chance|probability|的?(概率|可能性?|机会))/;

/** Parse a unit as an author writes it. Returns undefined if `label` is not in the table. */
export function parseTargetUnit(label: string): TargetUnit | undefined {
  if (!label) return DIMENSIONLESS;
  const { unit, divisor } = parseQuantity(`1 ${label}`);
  const [numerator] = findUnits(unit);
  if (!numerator || !divisor) return numerator && { numerator };
  const [denominator] = findUnits(divisor.unit);
  const value = divisor.value ?? Fraction.ONE;
  return denominator && { numerator, denominator: { value, unit: denominator } };
}

/** Return the meaning of `phrase` that has the dimension of `expected`, preferring the same unit. */
function resolveUnit(phrase: string, expected: Unit): Unit | undefined {
  const units = findUnits(phrase).filter((unit) => unit.dimension === expected.dimension);
  return units.find((unit) => unit.factor.equals(expected.factor)) ?? units[0];
}

function convertTerm(term: Term, target: Unit): Numeral | undefined {
  const unit = term.unit ? resolveUnit(term.unit, target) : target;
  if (!unit) return undefined;
  const scaled = scaleNumeral(term, unit.factor.divide(target.factor));
  return { ...scaled, value: convertValue(term.value, unit, target) };
}

/** Return the pure number that 1 in `target` stands for, if there is one: 1/100 for a point. */
export function getProportionScale({ numerator, denominator }: TargetUnit): Fraction | undefined {
  if (!denominator) {
    return ["proportion", "ratio"].includes(numerator.dimension) ? numerator.factor : undefined;
  }
  const isCountPerCount = [numerator, denominator.unit].every(
    (unit) => unit.dimension === "count",
  );
  return isCountPerCount ? Fraction.ONE.divide(denominator.value) : undefined;
}

/** Return the pure number that `rate` states, as "5%" and "1 in 700 babies" do. */
function evaluateProportion(rate: Rate, target: TargetUnit): Numeral | undefined {
  const { unit, divisor } = rate;
  if (!divisor) {
    // "4.25 points" on a scale of 5 is a score, and not a number of percentage points.
    const isScore =
      target.denominator?.value.isLessThan(MAX_SCORE_SCALE) && resolveUnit(unit, COUNT);
    if (!unit || isScore) return undefined;
    return convertTerm(rate, DIMENSIONLESS.numerator);
  }
  // "1 day in 20" counts days, but "82 per 10,000 days" is not a rate per player.
  const countsDays = divisor.value && !target.denominator;
  const isCounted = (phrase: string) =>
    findUnits(phrase).some(
      ({ dimension }) => dimension === "count" || (countsDays && dimension === "time"),
    );
  if (!isCounted(unit) || !isCounted(divisor.unit)) return undefined;
  const [counted, population] = [unit, divisor.unit].map((phrase) => findUnits(phrase)[0]);
  if (
    counted?.dimension === "time" &&
    population?.dimension === "time" &&
    counted !== population
  ) {
    return undefined;
  }
  const denominator = divisor.value ?? Fraction.ONE;
  const proportion = scaleNumeral(rate, Fraction.ONE.divide(denominator));
  // "9 in 100" may be a rounded result, but 9/100 and "1 in 12" are exact.
  const isDecimal = divisor.separator === "word" && /^10*$/.test(denominator.toString());
  const isOnScale = target.denominator?.value.equals(denominator);
  return isDecimal || isOnScale ? proportion : { value: proportion.value };
}

function convertRate(rate: Rate, target: TargetUnit): Numeral | undefined {
  const scale = getProportionScale(target);
  const proportion = scale && evaluateProportion(rate, target);
  if (proportion) return scaleNumeral(proportion, Fraction.ONE.divide(scale));

  const { divisor } = rate;
  const isProbability = target === DIMENSIONLESS && PROBABILITY_NOUN.test(rate.unit);
  const numerator = convertTerm(isProbability ? { ...rate, unit: "" } : rate, target.numerator);
  if (!numerator || !divisor) return numerator;
  if (!target.denominator) {
    // "Per arm" only repeats the question.
    return !divisor.value && resolveUnit(divisor.unit, COUNT) ? numerator : undefined;
  }
  const expected = target.denominator;
  const unit = resolveUnit(divisor.unit, expected.unit);
  // In "1.5 per 1,000", the unit of the 1,000 is the expected one.
  const isImplied = !divisor.unit && divisor.separator === "word";
  const factor = isImplied ? expected.unit.factor : unit?.factor;
  if (!factor) return undefined;
  const typedSize = (divisor.value ?? Fraction.ONE).multiply(factor);
  return scaleNumeral(numerator, expected.value.multiply(expected.unit.factor).divide(typedSize));
}

/**
 * Return each value in `target` that `quantity` can mean; none if its unit is incompatible.
 * A slash gives up to two: "3/10 km" is a rate per 10 km, or 0.3 km.
 */
export function convertQuantity(quantity: Quantity, target: TargetUnit): Numeral[] {
  const { value, unit, divisor } = quantity;
  const rates: Rate[] = [quantity];
  if (divisor?.value && divisor.separator === "slash" && !unit) {
    rates.push({ value: value.divide(divisor.value), unit: divisor.unit });
  }
  return rates.flatMap((rate) => convertRate(rate, target) ?? []);
}
