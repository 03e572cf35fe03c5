import { formatNumber } from "../numbers/format.ts";
import type { Fraction } from "../numbers/fraction.ts";
import { countCases } from "./frequencies.ts";
import type { Notation } from "./notation.ts";
import { computeLikelihoods, isInverted, type Solution, type TestResult } from "./solution.ts";

export interface StudyTable {
  hits: Fraction;
  falseAlarms: Fraction;
  misses: Fraction;
  rejections: Fraction;
}

function computeTotals({ hits, falseAlarms, misses, rejections }: StudyTable) {
  const [ill, well] = [hits.add(misses), falseAlarms.add(rejections)];
  return { ill, well, everyone: ill.add(well) };
}

/** Return the study's rates as unreduced fractions, under the names of the first form's fields. */
export function formatStudyRates(table: StudyTable) {
  const { ill, well, everyone } = computeTotals(table);
  return {
    prior: `${ill.numerator}/${everyone.numerator}`,
    hit: `${table.hits.numerator}/${ill.numerator}`,
    specificity: `${table.rejections.numerator}/${well.numerator}`,
  };
}

function solveResult(
  prior: Fraction,
  test: TestResult,
  population: Fraction | undefined,
  notation: Notation,
): Solution {
  const [ifTrue, ifFalse] = computeLikelihoods(test);
  const trueJoint = ifTrue.multiply(prior);
  const evidence = trueJoint.add(ifFalse.multiply(prior.complement()));
  const facts = { positive: test.isPositive, negative: !test.isPositive };
  if (evidence.isZero) return { facts: { ...facts, impossible: true } };
  const posterior = trueJoint.divide(evidence);
  return {
    facts: { ...facts, possible: true },
    numbers: {
      ...countCases(prior, test, population),
      share: notation.formatPercentage(posterior, 2),
      answer: { text: notation.formatChance(posterior) },
      opposite: { text: notation.formatChance(posterior.complement()) },
    },
  };
}

/** Find what each result means at `ownPrior`, or else at the study's own prevalence. */
export function solveStudy(
  table: StudyTable,
  ownPrior: Fraction | undefined,
  notation: Notation,
): Solution {
  const { ill, well, everyone } = computeTotals(table);
  if (ill.isZero || well.isZero) return { facts: { emptyColumn: true } };
  const rates = {
    hitRate: table.hits.divide(ill),
    falseAlarmRate: table.falseAlarms.divide(well),
  };
  const prevalence = ill.divide(everyone);
  const prior = ownPrior ?? prevalence;
  const fixedPopulation = ownPrior ? undefined : everyone;
  const results = [true, false].map((isPositive) =>
    solveResult(prior, { ...rates, isPositive }, fixedPopulation, notation),
  );
  const counts = countCases(prior, { ...rates, isPositive: true }, fixedPopulation);
  return {
    lists: { results },
    numbers: {
      hits: formatNumber(table.hits),
      rejections: formatNumber(table.rejections),
      ill: formatNumber(ill),
      well: formatNumber(well),
      everyone: formatNumber(everyone),
      sensitivity: notation.formatPercentage(rates.hitRate, 3),
      specificity: notation.formatPercentage(rates.falseAlarmRate.complement(), 3),
      prevalence: notation.formatPercentage(prevalence, 3),
      ownPrior: { text: notation.formatChance(prior, 3) },
      population: counts.population,
      trueCases: counts.trueCases,
      falseCases: counts.falseCases,
    },
    facts: {
      solved: true,
      ownPrior: ownPrior !== undefined,
      studyPrior: ownPrior === undefined,
      emptyCell: rates.hitRate.isInteger || rates.falseAlarmRate.isInteger,
      backwards: isInverted(rates),
    },
  };
}
