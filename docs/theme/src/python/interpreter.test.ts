/** Runs the real Pyodide, because isolation depends on where it keeps its state. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadPyodide } from "pyodide";
import { Interpreter } from "./interpreter.ts";

const EVALUATOR = `
def evaluate(source, send_output):
    namespace = {"send_output": send_output}
    exec(source, namespace)
    return namespace.get("result")
`;
const bridge = readFileSync(new URL("../../assets/python/bridge.py", import.meta.url), "utf8");
const interpreter = new Interpreter(
  await loadPyodide(),
  new Map([
    ["bridge.py", bridge],
    ["evaluator.py", EVALUATOR],
  ]),
);

function evaluate(source: string, onOutput: (text: string) => void = () => {}) {
  const preload = ["decimal", "fractions", "math", "random", "string", "no_such_module"];
  return interpreter.call({ target: "evaluator.evaluate", argument: source, preload }, onOutput);
}

const MUTATIONS: [mutation: string, expression: string, expected: unknown][] = [
  ["import math; math.exp = 2", "__import__('math').exp(0)", 1],
  ["import math; del math.pi", "int(__import__('math').pi)", 3],
  ["import builtins; builtins.abs = None", "abs(-2)", 2],
  ["import sys; sys.modules['math'] = None", "__import__('math').isqrt(9)", 3],
  ["import sys; sys.path.clear()", "__import__('colorsys').__name__", "colorsys"],
  [
    "from fractions import Fraction; Fraction.__str__ = lambda _: 'changed'",
    "str(__import__('fractions').Fraction(1, 2))",
    "1/2",
  ],
  ["import decimal; decimal.getcontext().prec = 2", "__import__('decimal').getcontext().prec", 28],
  ["import os; os.environ['NAME'] = 'value'", "'NAME' in __import__('os').environ", false],
  ["import sys; sys.setrecursionlimit(50)", "__import__('sys').getrecursionlimit()", 1000],
  ["import sys; sys.data = b'x' * 10**8", "sum(bytes(10**6)) + len(str(10**20))", 21],
];

for (const [mutation, expression, expected] of MUTATIONS) {
  test(`a later call is not affected by: ${mutation}`, () => {
    assert.equal(evaluate(mutation).isReusable, true);
    assert.deepEqual(evaluate(`result = ${expression}`), { value: expected, isReusable: true });
  });
}

test("unseeded random numbers differ between calls, even after a seeded call", () => {
  const drawAfterSeededCall = () => {
    evaluate("import random; random.seed(1)");
    return evaluate("import random; result = random.random()").value;
  };
  assert.notEqual(drawAfterSeededCall(), drawAfterSeededCall());
});

test("each of many calls sends output to its own listener", () => {
  for (let index = 0; index < 30; index++) {
    const output: string[] = [];
    evaluate(`import gc; gc.collect(); send_output("图 ${index}")`, (text) => output.push(text));
    assert.deepEqual(output, [`图 ${index}`]);
  }
});

// The interpreter is not restored after these, so they come last.
for (const source of ["open('data.txt', 'w')", "import os; os.chdir('/tmp')", "import js"]) {
  test(`the interpreter must be replaced after: ${source}`, () => {
    assert.equal(evaluate(source).isReusable, false);
  });
}
