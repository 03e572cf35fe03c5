/** The types that the solvers share. The tests compare each solver with snippets/methods/. */

import type { Fraction } from "../numbers/fraction.ts";

/** What solution-view.ts puts into the markup of calculator.md. */
export interface Solution {
  numbers?: Record<string, { text: string; isExact?: boolean }>;
  /** Proportions of the picture, from 0 to 1. */
  lengths?: Record<string, number>;
  facts?: Record<string, boolean>;
  lists?: Record<string, Solution[]>;
}

export interface TestResult {
  hitRate: Fraction;
  falseAlarmRate: Fraction;
  isPositive: boolean;
}

/** Return the probability of the result if the hypothesis is true, and if it is false. */
export function computeLikelihoods(test: TestResult): [ifTrue: Fraction, ifFalse: Fraction] {
  return test.isPositive
    ? [test.hitRate, test.falseAlarmRate]
    : [test.hitRate.complement(), test.falseAlarmRate.complement()];
}

/** Whether a positive result lowers the probability, which suggests swapped inputs. */
export function isInverted({ hitRate, falseAlarmRate }: Omit<TestResult, "isPositive">): boolean {
  return hitRate.isLessThan(falseAlarmRate);
}
