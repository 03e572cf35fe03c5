import assert from "node:assert/strict";
import { test } from "node:test";
import { formatTemplate } from "./template.ts";

test("named and anonymous placeholders are replaced", () => {
  assert.equal(formatTemplate("{solved} of {all}", { solved: 0, all: 7 }), "0 of 7");
  assert.equal(formatTemplate("−{} to {}", 300), "−300 to 300");
});

test("a value is inserted literally", () => {
  assert.equal(formatTemplate("{a} {b}", { a: "$& {b}", b: "x" }), "$& {b} x");
});

test("a placeholder without a value is kept", () => {
  assert.equal(formatTemplate("{constructor} {}"), "{constructor} {}");
});
