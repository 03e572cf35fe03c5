import { formatFactor, formatNumber, type FormattedNumber } from "../numbers/format.ts";
import type { Fraction } from "../numbers/fraction.ts";
import type { Notation } from "./notation.ts";
import { computeLikelihoods, isInverted, type Solution, type TestResult } from "./solution.ts";

function formatQuotient(numerator: Fraction, denominator: Fraction): FormattedNumber {
  if (denominator.isZero) return { text: "∞", isExact: true };
  return formatNumber(numerator.divide(denominator), 4);
}

/** Update `prior` on several results, which are conditionally independent. */
export function solveChain(prior: Fraction, tests: TestResult[], notation: Notation): Solution {
  let [trueJoint, falseJoint] = [prior, prior.complement()];
  let posterior = prior;
  const steps: Solution[] = [];
  for (const [index, test] of tests.entries()) {
    const [ifTrue, ifFalse] = computeLikelihoods(test);
    const oddsBefore = formatQuotient(trueJoint, falseJoint);
    [trueJoint, falseJoint] = [trueJoint.multiply(ifTrue), falseJoint.multiply(ifFalse)];
    const evidence = trueJoint.add(falseJoint);
    if (evidence.isZero) {
      return { numbers: { step: { text: String(index + 1) } }, facts: { impossible: true } };
    }
    posterior = trueJoint.divide(evidence);
    steps.push({
      facts: { positive: test.isPositive, negative: !test.isPositive },
      numbers: {
        ifTrue: formatFactor(ifTrue),
        ifFalse: formatFactor(ifFalse),
        ratio: formatQuotient(ifTrue, ifFalse),
        before: oddsBefore,
        after: formatQuotient(trueJoint, falseJoint),
        soFar: { text: notation.formatChance(posterior) },
      },
    });
  }
  const invertedIndex = tests.findIndex(isInverted);
  return {
    lists: { steps },
    numbers: {
      answer: { text: notation.formatChance(posterior) },
      start: { text: notation.formatChance(prior, 3) },
      prior: formatFactor(prior),
      notPrior: formatFactor(prior.complement()),
      priorOdds: formatQuotient(prior, prior.complement()),
      step: { text: String(invertedIndex + 1) },
    },
    facts: { solved: true, backwards: invertedIndex >= 0 && !prior.isInteger },
  };
}
