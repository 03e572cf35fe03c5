import assert from "node:assert/strict";
import { test } from "node:test";
import { describeResult } from "./feedback.ts";
import type { ErrorDescription, RunResult } from "./protocol.ts";

const MESSAGES = {
  run_in_dependency: "Above:",
  run_later_line: "Later: {source}",
  run_line: "Line {line}: {source}",
  run_mismatch: "{call} is {actual}, not {expected}",
  run_none: "{call} has no result",
  run_output_truncated: "Truncated",
  run_passed: "{count} passed",
  run_rounded: "{actual} is rounded",
};

const getTexts = (result: RunResult) =>
  describeResult(result, "own", MESSAGES).map(({ text }) => text);

const LOCATIONS: [ErrorDescription["location"], string][] = [
  [{ key: "own", section: "code", line: 2, source: "{line}" }, "Line 2: {line}\nError"],
  [{ key: "other", section: "code", line: 2, source: "x" }, "Above:\nLine 2: x\nError"],
  [{ key: "own", section: "after", line: 9, source: "print(x)" }, "Later: print(x)\nError"],
  [{ key: "own", section: "after", line: 9, source: "raise Error" }, "Error"],
  [undefined, "Error"],
];

for (const [location, expected] of LOCATIONS) {
  test(`an error at ${JSON.stringify(location)}`, () => {
    const error = { type: "Error", message: "Error", location };
    assert.deepEqual(getTexts({ status: "error", error, isOutputTruncated: false }), [expected]);
  });
}

test("a mismatch is a wrong value, a rounded value or a missing return", () => {
  const common = { call: "f()", expected: "0.25", isOutputTruncated: false };
  const describe = (actual: string, isRounded: boolean) =>
    getTexts({ status: "mismatch", actual, isRounded, ...common });
  assert.deepEqual(describe("0.251", false), ["✗ f() is 0.251, not 0.25"]);
  assert.deepEqual(describe("0.2", true), ["✗ 0.2 is rounded"]);
  assert.deepEqual(describe("None", false), ["✗ f() has no result"]);
});

test("truncated output is reported before the verdict", () => {
  const texts = getTexts({ status: "passed", caseCount: 3, isOutputTruncated: true });
  assert.deepEqual(texts, ["Truncated", "✓ 3 passed"]);
});
