import assert from "node:assert/strict";
import { test } from "node:test";

import { formatNumber, formatProbability } from "./format.ts";
import { Fraction } from "./fraction.ts";

const parse = (text: string) => Fraction.fromDecimal(text);

test("decimals are parsed exactly, in lowest terms", () => {
  const texts = ["-1.25", "3e-07", ".5", "1.5e+3", "-.5"];
  const expected = ["-5/4", "3/10000000", "1/2", "1500", "-1/2"];
  assert.deepEqual(texts.map(parse).map(String), expected);
  for (const text of ["", "e5", "1/2", "nan"]) assert.throws(() => parse(text), SyntaxError);
});

test("arithmetic keeps what a float loses", () => {
  assert.equal(String(parse("0.1").add(parse("0.2"))), "3/10");
  assert.ok(parse("1e-20").complement().isLessThan(Fraction.ONE));
  assert.ok(parse("1e-300").multiply(parse("1e-300")).equals(parse("1e-600")));
  assert.throws(() => Fraction.ONE.divide(Fraction.ZERO), RangeError);
});

test("halves round away from zero", () => {
  const rounded = ["0.125", "-0.125", "0.1249"].map((text) => String(parse(text).round(2)));
  assert.deepEqual(rounded, ["13/100", "-13/100", "3/25"]);
});

test("a rounded number keeps its trailing zeros, and an exact one does not", () => {
  assert.deepEqual(formatNumber(parse("0.0999"), 2), { text: "0.10", isExact: false });
  assert.deepEqual(formatNumber(parse("0.1"), 2), { text: "0.1", isExact: true });
  assert.deepEqual(formatNumber(parse("-262000")), { text: "−262,000", isExact: true });
});

test("an uncertain probability is never formatted as 0 or 1", () => {
  const format = (value: Fraction) => formatProbability(value, 2).text.replaceAll("\u00a0", " ");
  assert.equal(format(parse("2.5e-20")), "2.5 × 10⁻²⁰");
  assert.equal(format(parse("1e-20").complement()), "1 − 10⁻²⁰");
  assert.equal(format(parse("0.9996")), "0.9996");
});
