import assert from "node:assert/strict";
import { test } from "node:test";
import { selectState } from "./states.ts";

test("the last slider varies fastest, and repeated texts are shared", () => {
  const states = {
    readings: [
      ["a", "b"],
      ["x", "y", "z"],
    ],
    sentence: { texts: ["ax", "ay", "az", "bx", "by", "bz"], index: [0, 1, 2, 3, 4, 5] },
    marks: [
      { texts: ["<a/>", "<b/>"], index: [0, 0, 0, 1, 1, 1] },
      { texts: ["<g/>"], index: [0, 0, 0, 0, 0, 0] },
    ],
  };
  assert.deepEqual(selectState(states, [1, 0]), {
    readings: ["b", "x"],
    sentence: "bx",
    svg: "<b/><g/>",
  });
  assert.equal(selectState(states, [0, 2]).sentence, "az");
});
