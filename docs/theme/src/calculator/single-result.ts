import { formatNumber, formatProbability } from "../numbers/format.ts";
import type { Fraction } from "../numbers/fraction.ts";
import { countCases } from "./frequencies.ts";
import { isSmallProbability, type Notation } from "./notation.ts";
import { computeLikelihoods, isInverted, type Solution, type TestResult } from "./solution.ts";

/** A proportion of the picture's width or height. */
const MIN_VISIBLE_LENGTH = 0.004;

/** Clamp `share` so that neither it nor its complement is drawn too thin to see. */
function computeVisibleLength(share: Fraction): number {
  const length = Number(share.shift(6).round().numerator) / 1e6;
  if (share.isInteger) return length;
  return Math.min(Math.max(length, MIN_VISIBLE_LENGTH), 1 - MIN_VISIBLE_LENGTH);
}

/** Apply Bayes' rule to one result of one test. */
export function solveSingleResult(
  prior: Fraction,
  test: TestResult,
  notation: Notation,
): Solution {
  const [ifTrue, ifFalse] = computeLikelihoods(test);
  const trueJoint = ifTrue.multiply(prior);
  const falseJoint = ifFalse.multiply(prior.complement());
  const evidence = trueJoint.add(falseJoint);
  const inputs = {
    priorPercent: notation.formatPercentage(prior),
    hitPercent: notation.formatPercentage(test.hitRate),
    falseAlarmPercent: notation.formatPercentage(test.falseAlarmRate),
  };
  if (evidence.isZero) return { numbers: inputs, facts: { impossible: true } };

  const posterior = trueJoint.divide(evidence);
  const counts = countCases(prior, test);
  const hasFiniteOdds = !falseJoint.isZero;
  const numbers = {
    ...inputs,
    ...counts,
    prior: formatProbability(prior),
    notPrior: formatProbability(prior.complement()),
    ifTrue: formatProbability(ifTrue),
    ifFalse: formatProbability(ifFalse),
    trueRoute: formatProbability(trueJoint),
    falseRoute: formatProbability(falseJoint),
    posterior: notation.formatPercentage(posterior, 2),
    notPosterior: notation.formatPercentage(posterior.complement(), 2),
    ...(isSmallProbability(posterior) && {
      posteriorInWords: { text: notation.markApproximate(notation.formatOneIn(posterior, 2)) },
    }),
    ...(hasFiniteOdds && {
      priorOdds: formatNumber(prior.divide(prior.complement())),
      ratio: formatNumber(ifTrue.divide(ifFalse)),
      posteriorOdds: formatNumber(trueJoint.divide(falseJoint)),
    }),
  };
  return {
    numbers,
    lengths: {
      before: computeVisibleLength(prior),
      after: computeVisibleLength(posterior),
      "if-true": computeVisibleLength(ifTrue),
      "if-false": computeVisibleLength(ifFalse),
    },
    facts: {
      solved: true,
      positive: test.isPositive,
      negative: !test.isPositive,
      roundedPosterior: !numbers.posterior.isExact,
      roundedNotPosterior: !numbers.notPosterior.isExact,
      small: isSmallProbability(posterior),
      backwards: isInverted(test) && !prior.isInteger,
      roundedCounts: Object.values(counts).some(({ isExact }) => !isExact),
      infiniteOdds: !hasFiniteOdds,
      finiteOdds: hasFiniteOdds,
      supports: ifTrue.isGreaterThan(ifFalse),
      opposes: ifTrue.isLessThan(ifFalse),
      neutral: ifTrue.equals(ifFalse),
    },
  };
}
