import { formatNumber, formatProbability } from "../numbers/format.ts";
import { Fraction } from "../numbers/fraction.ts";
import type { Notation } from "./notation.ts";
import type { Solution } from "./solution.ts";

export interface Hypothesis {
  name: string;
  /** The prior, before normalization. */
  weight: Fraction;
  likelihood: Fraction;
}

/** Compute the update table of mutually exclusive hypotheses. */
export function solveHypotheses(hypotheses: Hypothesis[], notation: Notation): Solution {
  const totalWeight = Fraction.sum(hypotheses.map(({ weight }) => weight));
  if (totalWeight.isZero) return { facts: { noPrior: true } };
  const rows = hypotheses.map(({ name, weight, likelihood }) => {
    const prior = weight.divide(totalWeight);
    return { name, prior, likelihood, joint: prior.multiply(likelihood) };
  });
  const joints = rows.map(({ joint }) => joint);
  const evidence = Fraction.sum(joints);
  if (evidence.isZero) return { facts: { impossible: true } };
  const maxJoint = joints.reduce((max, joint) => (joint.isGreaterThan(max) ? joint : max));
  const leaders = rows.filter(({ joint }) => joint.equals(maxJoint)).map(({ name }) => name);
  return {
    lists: {
      rows: rows.map(({ name, prior, likelihood, joint }) => ({
        numbers: {
          name: { text: name },
          prior: formatProbability(prior, 3),
          likelihood: formatProbability(likelihood, 3),
          product: formatProbability(joint, 3),
          share: notation.formatPercentage(joint.divide(evidence), 2),
        },
      })),
    },
    numbers: {
      leaders: { text: notation.formatList(leaders) },
      answer: { text: notation.formatChance(maxJoint.divide(evidence)) },
      weights: { text: notation.markApproximate(formatNumber(totalWeight)) },
      evidence: formatProbability(evidence, 3),
    },
    facts: {
      solved: true,
      scaled: !totalWeight.equals(Fraction.ONE),
      alone: leaders.length === 1,
      tied: leaders.length > 1,
    },
  };
}
