/** Express a prior and a test result as counts of cases. */

import { formatNumber, type FormattedNumber } from "../numbers/format.ts";
import { computeGcd, Fraction } from "../numbers/fraction.ts";
import type { TestResult } from "./solution.ts";

const MIN_POPULATION = new Fraction(100n);
const MAX_EXACT_POPULATION = new Fraction(10_000_000n);

/** Return a round population that gives integer counts, or else counts that are safe to round. */
function choosePopulation(shares: Fraction[]): Fraction {
  let sufficient = MIN_POPULATION;
  for (const share of shares.filter(({ isZero }) => !isZero)) {
    const required = MIN_POPULATION.shift(-share.exponent);
    if (sufficient.isLessThan(required)) sufficient = required;
  }
  // Thirds need 300 or 3,000 cases, so start from the factors that no power of ten has.
  let factor = shares.reduce(
    (multiple, { denominator }) => (multiple * denominator) / computeGcd(multiple, denominator),
    1n,
  );
  for (const prime of [2n, 5n]) {
    while (factor % prime === 0n) factor /= prime;
  }
  const limit = sufficient.isLessThan(MAX_EXACT_POPULATION) ? MAX_EXACT_POPULATION : sufficient;
  for (let size = new Fraction(factor); !size.isGreaterThan(limit); size = size.shift(1)) {
    const hasIntegerCounts = shares.every((share) => share.multiply(size).isInteger);
    if (hasIntegerCounts && !size.isLessThan(MIN_POPULATION)) return size;
  }
  return sufficient;
}

export function countCases(prior: Fraction, test: TestResult, fixedPopulation?: Fraction) {
  const hits = prior.multiply(test.hitRate);
  const misses = prior.subtract(hits);
  const falseAlarms = prior.complement().multiply(test.falseAlarmRate);
  const rejections = prior.complement().subtract(falseAlarms);
  const population = fixedPopulation ?? choosePopulation([hits, misses, falseAlarms, rejections]);
  const formatCount = (share: Fraction): FormattedNumber => {
    const count = share.multiply(population);
    const { text, isExact } = formatNumber(count.round());
    return { text, isExact: isExact && count.isInteger };
  };
  const [keptTrue, keptFalse] = test.isPositive ? [hits, falseAlarms] : [misses, rejections];
  return {
    population: formatCount(Fraction.ONE),
    trueCases: formatCount(prior),
    falseCases: formatCount(prior.complement()),
    hits: formatCount(hits),
    falseAlarms: formatCount(falseAlarms),
    keptTrue: formatCount(keptTrue),
    keptFalse: formatCount(keptFalse),
    kept: formatCount(keptTrue.add(keptFalse)),
  };
}
