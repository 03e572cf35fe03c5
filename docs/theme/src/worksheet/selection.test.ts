import assert from "node:assert/strict";
import { test } from "node:test";
import { computeSheetCode, selectProblems } from "./selection.ts";

const VARIANT_COUNT = 6;
const KINDS = [..."abcdefg"];
const PARTS = Object.entries({ first: "abcd", second: "ef", third: "g" }).map(([id, kinds]) => ({
  id,
  title: id,
  kinds: [...kinds],
}));
// Each problem is its kind and its variant's index, such as "c4".
const VARIANTS = new Map(
  KINDS.map((kind) => [kind, Array.from({ length: VARIANT_COUNT }, (_, index) => kind + index)]),
);

const drawProblems = (seed: string, count = 8, parts = PARTS) =>
  selectProblems({ seed, count, parts }, VARIANTS);

for (const count of [1, 3, 7, 10, 40]) {
  test(`${count} problems are distinct, and spread evenly over kinds and parts`, () => {
    const problems = drawProblems(`seed ${count}`, count);
    assert.equal(new Set(problems).size, count);
    const countKind = (kind: string) => problems.filter((each) => each.startsWith(kind)).length;
    const counts = KINDS.map(countKind);
    assert.ok(Math.max(...counts) - Math.min(...counts) <= 1);
    assert.equal(PARTS.filter((part) => part.kinds.some(countKind)).length, Math.min(count, 3));
  });
}

test("different seeds give different sheets", () => {
  const sheets = Array.from({ length: 10 }, (_, seed) => drawProblems(String(seed)).join());
  assert.equal(new Set(sheets).size, 10);
});

test("spacing, case and character width do not change a seed", () => {
  assert.deepEqual(drawProblems("\u3000ＣLASS１２ "), drawProblems("class 12"));
});

test("only the chosen parts are used, until their variants run out", () => {
  const problems = drawProblems("7B", 40, PARTS.slice(2));
  assert.deepEqual(problems.sort(), ["g0", "g1", "g2", "g3", "g4", "g5"]);
});

test("a kept address keeps its sheet", () => {
  // From the released algorithm, computed with Python's integers.
  assert.equal(drawProblems("七班🎲", 8, PARTS.slice(0, 1)).join(" "), "b2 a1 c2 d2 b0 a0 c5 d1");
});

test("a sheet's code depends on its answers, and not on its language", () => {
  const code = computeSheetCode(['<p>Rain</p><form data-shown="25%">']);
  assert.match(code, /^[1-9]\d{3}$/);
  assert.equal(computeSheetCode(['<p>下雨</p><form data-shown="25%">']), code);
  assert.notEqual(computeSheetCode(['<p>Rain</p><form data-shown="26%">']), code);
});
