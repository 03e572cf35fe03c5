/** For each form of the calculator: read its fields, and solve it if they are valid. */

import { getDataAttribute, getElement } from "../core/dom.ts";
import { solveChain } from "./chain.ts";
import { parseCount, parsePrior, parseWeight } from "./field-values.ts";
import type { FormReader } from "./form-reader.ts";
import { getFieldValue, getRows } from "./form-state.ts";
import { solveHypotheses } from "./hypotheses.ts";
import type { Notation } from "./notation.ts";
import { solveSingleResult } from "./single-result.ts";
import type { Solution, TestResult } from "./solution.ts";
import { formatStudyRates, solveStudy } from "./study.ts";

export interface FormSolution extends Solution {
  /** The values that the study's link gives to the first form. */
  linkedValues?: Record<string, string>;
}

function readTestResult(reader: FormReader, suffix = ""): TestResult {
  return {
    hitRate: reader.readNumber(`hit${suffix}`),
    falseAlarmRate: reader.readPair(`false-alarm${suffix}`),
    isPositive: reader.readIsPositive(`result${suffix}`),
  };
}

function solveSingleResultForm(reader: FormReader, notation: Notation): FormSolution {
  const prior = reader.readNumber("prior", parsePrior);
  const test = readTestResult(reader);
  if (!reader.isValid) return {};
  const solution = solveSingleResult(prior, test, notation);
  const result = { text: getDataAttribute(getElement(reader.form, ":checked"), "word") };
  return { ...solution, numbers: { ...solution.numbers, result } };
}

function solveStudyForm(reader: FormReader, notation: Notation): FormSolution {
  const table = {
    hits: reader.readNumber("tp", parseCount),
    falseAlarms: reader.readNumber("fp", parseCount),
    misses: reader.readNumber("fn", parseCount),
    rejections: reader.readNumber("tn", parseCount),
  };
  const ownPrior = reader.readOptionalNumber("study-prior", parsePrior);
  if (!reader.isValid) return {};
  const rates = formatStudyRates(table);
  const prior = getFieldValue(reader.form, "study-prior").trim() || rates.prior;
  return {
    ...solveStudy(table, ownPrior, notation),
    linkedValues: { ...rates, prior, result: "positive" },
  };
}

function solveChainForm(reader: FormReader, notation: Notation): FormSolution {
  const prior = reader.readNumber("chain-prior", parsePrior);
  const tests = getRows(reader.form).map((_, index) => readTestResult(reader, `-${index + 1}`));
  return reader.isValid ? solveChain(prior, tests, notation) : {};
}

function solveHypothesesForm(reader: FormReader, notation: Notation): FormSolution {
  const hypotheses = getRows(reader.form).map((row, index) => ({
    name:
      getFieldValue(reader.form, `name-${index + 1}`).trim() ||
      getElement(row, "legend").textContent,
    weight: reader.readNumber(`prior-${index + 1}`, parseWeight),
    likelihood: reader.readNumber(`likelihood-${index + 1}`),
  }));
  return reader.isValid ? solveHypotheses(hypotheses, notation) : {};
}

const SOLVER_BY_SECTION = new Map([
  ["top", solveSingleResultForm],
  ["study", solveStudyForm],
  ["chain", solveChainForm],
  ["hypotheses", solveHypothesesForm],
]);

export function solveForm(reader: FormReader, notation: Notation): FormSolution {
  const section = getDataAttribute(reader.form, "section");
  const solve = SOLVER_BY_SECTION.get(section);
  if (!solve) throw new Error(`No solver for the form with data-section="${section}"`);
  return solve(reader, notation);
}
