import assert from "node:assert/strict";
import { test } from "node:test";
import type { AttemptSummary } from "../progress/history.ts";
import { parseCurrentProblem } from "./current-problem.ts";
import { chooseKind } from "./selection.ts";

const SUMMARIES: Record<string, AttemptSummary> = {
  mastered: { seen: 3, recent: "111" },
  missedTwice: { seen: 3, recent: "010" },
};

/** Counts the choices at `pointCount` evenly spaced values of the random number. */
function countChoices(kinds: string[], previousKind: string | undefined, pointCount: number) {
  const getSummary = (kind: string) => SUMMARIES[kind] ?? { seen: 0, recent: "" };
  const counts: Record<string, number> = {};
  for (let point = 0; point < pointCount; point++) {
    const kind = String(chooseKind(kinds, previousKind, getSummary, (point + 0.5) / pointCount));
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}

test("a kind weighs 2 until it is tried, then 1 and 3 more for each recent miss", () => {
  assert.deepEqual(countChoices(["mastered", "untried", "missedTwice"], undefined, 100), {
    mastered: 10,
    untried: 20,
    missedTwice: 70,
  });
});

test("the previous kind repeats only if there is no other", () => {
  assert.deepEqual(countChoices(["mastered", "missedTwice"], "missedTwice", 10), { mastered: 10 });
  assert.deepEqual(countChoices(["mastered"], "mastered", 10), { mastered: 10 });
  assert.deepEqual(countChoices([], undefined, 1), { undefined: 1 });
});

test("a stored problem is restored, and a damaged one is ignored", () => {
  const problem = { kind: "signal", sequenceNumber: 4, isTried: true, answers: ["1/3"] };
  assert.deepEqual(parseCurrentProblem(JSON.stringify(problem)), problem);
  for (const text of [undefined, "{", "[]", JSON.stringify({ ...problem, sequenceNumber: -1 })]) {
    assert.equal(parseCurrentProblem(text), undefined);
  }
});
