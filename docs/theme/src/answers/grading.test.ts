import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { Fraction } from "../numbers/fraction.ts";
import { type Grade, gradeAnswer } from "./grading.ts";
import type { AnswerBox } from "./interpretation.ts";

/** `format` is as in `@answer`, such as `.1%` or `.3f`. */
function createBox(value: string, format: string, unit?: string, slips: string[] = []): AnswerBox {
  const isPercentage = format.endsWith("%");
  return {
    expected: Fraction.fromDecimal(value),
    decimals: Number(format[1]) + (isPercentage ? 2 : 0),
    isPercentage,
    unit,
    slips: slips.map((slip) => Fraction.fromDecimal(slip)),
  };
}

/** Each value of `cases` lists answers between semicolons. */
function assertGrades(box: AnswerBox, cases: Partial<Record<Grade["kind"], string>>): void {
  const mismatches = Object.entries(cases).flatMap(([expected, answers]) =>
    answers
      .split("; ")
      .map((answer) => ({ answer, kind: gradeAnswer(answer, box).kind }))
      .filter(({ kind }) => kind !== expected)
      .map(({ answer, kind }) => `"${answer}" is ${kind} in "${box.unit}", expected ${expected}`),
  );
  assert.deepEqual(mismatches, []);
}

/** Test a box in each language: every answer must get the same grade in both. */
function testUnit(
  value: string,
  format: string,
  units: string[],
  cases: Parameters<typeof assertGrades>[1],
): void {
  test(`${value} in ${units.join(" or ")}`, () => {
    for (const unit of units) assertGrades(createBox(value, format, unit), cases);
  });
}

describe("precision", () => {
  test("a percentage may be typed as a percentage, a decimal or a fraction", () => {
    assertGrades(createBox("0.0868372943327", ".1%"), {
      right:
        "8.7; 8.7%; 0.087; 8,7; ８。７％; 8.684; 8.69; 95/1094; 95/1,094; 95/1094 = 8.7%; 8·7; 87 per 1000",
      wrong: "8.6; 8.8; 0.086; 0.088; 0.087%; 0.87; 87; -8.7; 87/10; 9.0; 0.090; 8; 9/100; 0",
      short: "9; 9%; 0.09; ９％; 9e-2; 百分之九; 9 in 100",
    });
    assertGrades(createBox("0.005", ".1%"), {
      right: "0.5; 0.5%; 0.005; 1/200",
      wrong: "1/2; 50; 50%; 0.05",
    });
    assertGrades(createBox("0.5", ".0%"), { right: "50; 0.5; 1/2", wrong: "0.5%; 49; 51; 1/200" });
    assertGrades(createBox("1.5", ".0%"), { right: "150; 3/2", wrong: "1.5" });
    assertGrades(createBox("0.0003", ".2%"), { right: "0.03; 0.0003", wrong: "0; 0.04" });
    assertGrades(createBox("0.9996", ".2%"), {
      right: "99.96",
      short: "100",
      wrong: "1; 99.97; 99.9",
    });
  });

  test("an answer is not rounded twice, and a half may be rounded either way", () => {
    assertGrades(createBox("0.08649", ".1%"), { right: "8.6; 8.65; 8.649", wrong: "8.7; 8.66" });
    assertGrades(createBox("0.125", ".2f"), {
      right: "0.13; 0.12; 0.125; 1/8; 12.5%",
      wrong: "0.11; 0.14; 0.116",
    });
    assertGrades(createBox("0.15", ".1f"), { right: "0.2; 0.15", wrong: "0.3", unclear: "15" });
  });

  test("a right answer with too few decimals is not wrong", () => {
    assertGrades(createBox("0.55769", ".3f"), {
      short: "0.56; 0.6; 0,56; 56%",
      wrong: "0.55; 0.560; 1; 0.5",
    });
    assertGrades(createBox("31.2", ".1f"), { short: "31; 31 cm", wrong: "30; 31.0" });
    assertGrades(createBox("-2.346", ".2f"), { short: "-2.3; -2", wrong: "2.3; -2.4" });
  });

  test("the sign matters", () => {
    assertGrades(createBox("-2.3026", ".2f"), {
      right: "-2.30; −2.3; －２．３０; minus 2.3; 负2.3",
      wrong: "2.30; -2.31; -2.29",
    });
  });

  test("an integer must match exactly", () => {
    assertGrades(createBox("1094", ".0f"), {
      right: "1094; 1,094; 1 094; 1094.0",
      wrong: "1093; 1,095; 1093.6; 1.095",
      unclear: "1.094",
    });
    assertGrades(createBox("86.837", ".0f"), { right: "87; 86.8", wrong: "86; 88" });
    assertGrades(createBox("9007199254740994", ".0f"), {
      right: "9007199254740994",
      wrong: "9007199254740993",
    });
  });
});

describe("a box that declares no unit", () => {
  test("ignores a typed unit", () => {
    assertGrades(createBox("31.2", ".1f"), {
      right: "31.2 cm; 31.2厘米; ≈31.2; about 31.2 cm; 约31.2; 31.2 cm²; 31.2 m/s",
      wrong: "32 cm",
    });
    assertGrades(createBox("3", ".0f"), {
      right: "3 times; 3倍; 三倍; 3×; 3:1; $3; 3千克; 3 a day; 3 per day",
      wrong: "3 million; 3万",
      unreadable: "3 thousandths; 3 times 100; 3 dozen; <b>3</b>",
    });
  });

  test("reads a colon as odds for a percentage, and otherwise as a ratio", () => {
    assertGrades(createBox("0.25", ".2f"), {
      right: "¼; 9 of 36; 9 of 36 rolls; 1 time in 4; 四分之一; 1:4; a quarter",
      wrong: "¾; 9 of 35",
      unclear: "1:3",
    });
    assertGrades(createBox("0.25", ".0%"), {
      right:
        "25 percent; 25% chance; p = 25%; P(H | E) ≈ .25; 百分之二十五; ¼; 1:3; P(x > 3) = 25%",
      wrong: "1:4; 25‰",
    });
  });
});

describe("a probability", () => {
  test("may be typed in words", () => {
    assertGrades(createBox("0.5", ".0%"), {
      right:
        "50/50; 50:50; 50-50; fifty-fifty; half; one half; evens; fifty percent; 一半; 五五开; " +
        "a 50% chance; the answer is 50%; 概率是50%; 50%的概率; 0.5 probability; 1 in 2; 1 over 2",
      wrong: "a third; 60/40",
      unreadable: "50 kg; 50 times; 50倍; 50 hours; over 50%; 40-60%; not 50%",
    });
  });

  test("asks whether 40/60 is a fraction or a split", () => {
    assertGrades(createBox("0.4", ".0%"), { unclear: "40/60", wrong: "60/40" });
    assertGrades(createBox("0.666666666667", ".0%"), { right: "40/60" });
    assertGrades(createBox("1", ".0%"), { unclear: "50/50" });
  });

  testUnit("0.333333333333", ".3f", [""], {
    right: "0.333; 33.3%; 1/3; a third; one in three; 三分之一; zero point three three three",
    unclear: "33.3; 33; 1:2",
    wrong: "0.333%; 3.33; 66.7",
    unreadable: "0.333 kg; 0.333 a day; 0.333 visitors",
  });
});

describe("a box that declares its unit", () => {
  testUnit("82.2", ".0f", ["per 10,000 players", "人/万人"], {
    right:
      "82; 82 players; 82 per 10,000; 82 in 10000; 82/10000; 82 for every 10,000 new players; " +
      "82 returning players per 10k; 0.82%; 0.82 points; 8.2 per 1,000; 每万人82人; 82人/万人; 万分之82; " +
      "每10,000名新玩家中少留住82人; 82人",
    wrong: "82%; 82 points; 82 per 1,000; 82 per 100,000; 每千人82人; 83",
    unclear: "0.0082; 82 per 10.000",
    unreadable: "82 kg; 82 a day; 82 per 10,000 days",
  });
  testUnit("0.15", ".2f", ["percentage points", "个百分点"], {
    right: "0.15; 0.15%; 0.15 points; 0.15 pp; 0.15 percentage points; 0.15个百分点; 15 bp; 1.5‰",
    wrong: "15%; 15 points; 0.0015%; 0.15‰",
    unclear: "0.0015",
    unreadable: "0.15 g; 0.15 orders",
  });
  testUnit("4.2545", ".2f", ["stars out of 5", "星（满分 5 星）"], {
    right:
      "4.25; 4.25 out of 5; 4.25/5; 4.25 stars; 4.25 points; 4.25分; 4.25星; 4.25分（满分5分）; 234/55",
    short: "4.3 out of 5; 4.3/5",
    wrong: "4.25 out of 10; 4.25%; 4.25/10",
  });
  testUnit("262.4", ".0f", ["g", "克"], {
    right:
      "262; 262 g; 262g; 262 grams; 262克; 0.262 kg; 0.262千克; 0.2624公斤; two hundred and sixty-two grams",
    short: "0.26 kg",
    wrong: "262 kg; 262 mg; 262千克; 262斤; 262 lb; 262 kgs",
    unreadable: "262 cm; 262 hours; 262%; 262 stone; 262 kilo grams; 262 g/L; $262",
  });
  testUnit("12", ".1f", ["minutes", "分钟"], {
    right:
      "12; 12 min; 12 mins.; 12 minutes; twelve minutes; 12分钟; 12分; 720 s; 0.2 hours; 12 min 0 s; 1/5 of an hour; 12m",
    wrong: "12 hours; 12 h; 12 seconds; 12小时; 12个小时; 12秒; 12 days; half an hour; 半小时",
    unreadable: "12 km; 12 people; 10 to 12 minutes; 10-12 minutes",
  });
  testUnit("13.5", ".1f", ["minutes"], { right: "13 min 30 s; 13分30秒; 27/2 minutes" });
  testUnit("5", ".1f", ["orders a day", "笔/天"], {
    right:
      "5; 5 orders; 5 orders a day; 5 per day; 5/day; 5 a day; 5 orders daily; 35 a week; 每天5笔; " +
      "5笔/天; 每天少5笔订单; 日均5单; 每天五笔; 5笔每天; 5 lost orders each day",
    wrong: "5 a week; 5 orders per hour; 每月5笔",
    unreadable: "5 days; 5 per km; 500%; 5 kg a day",
  });
  testUnit("1.33333333333", ".2f", ["incidents a month", "次/月"], {
    right:
      "1.33次/月; 每月1.33次; 每个月约1.33次; 4/3; 4/3 a month; 16 a year; 20 in 15 months; 每月三分之四次",
    wrong: "1.33 a year; 1.33次/天",
    unreadable: "1.33 months",
  });
  testUnit("0.3", ".2f", ["leaks per km", "处/公里"], {
    right:
      "0.3/km; 0.30 leaks per kilometre; 9/30; 9/30 per km; 3 per 10 km; 每公里0.3处; 每千米0.3个; 0.0003/m",
    wrong: "0.3 per mile; 0.3/m",
    unreadable: "0.3 km",
  });
  testUnit("1.5", ".2f", ["per 1,000 km", "次/1,000 千米"], {
    right:
      "1.5; 1.5 per 1000 km; 1.5/1000km; 1.5 flat tyres per 1,000 km; 每千公里1.5次; 0.0015 per km; 每1000千米1.5次",
    wrong: "1.5 per km; 1.5 per 1000 miles",
  });
  testUnit("8", ".0f", ["spins", "次"], {
    right:
      "8; 8 spins; 8 times; 8th; the 8th spin; the eighth; after 8 spins; 8 in a row; 第8次; 第八次; 连续8次",
    wrong: "第9次; 7.6",
    unreadable: "8 days; 800%; 8倍; 8 whole days; 8 or 9",
  });
  testUnit("7200", ".0f", ["visitors", "人"], {
    right: "7,200 per arm; 7200 visitors in each arm; 每组7200人; 7.2k; 七千二百",
    short: "7k",
    unclear: "7.200",
  });
  testUnit("5", ".1f", ["°C"], {
    right: "5 °C; 5℃; 5°; 5 degrees; 5 degrees Celsius; 5度; 5摄氏度; 41 °F; 278.15 K",
    wrong: "5 °F; 5 degrees Fahrenheit; 5 K; 零下5度",
  });
  testUnit("2.3", ".1f", ["times", "倍"], {
    right:
      "2.3; 2.3 times; 2.3 times as risky; 2.3x; ×2.3; 2.3-fold; 2.3倍; 23:10; 2.3 to 1; 230%",
    wrong: "2.3%",
    unreadable: "2.3 hours",
  });
  testUnit("220.4", ".1f", ["g/L", "克/升"], {
    right: "220.4 g/l; 220.4 grams a litre; 每升220.4克; 22.04 g per 100 ml; 220.4 mg/mL",
    wrong: "220.4 mg/L; 220.4 g/mL",
  });
  testUnit("31.2", ".1f", ["tonnes a hectare", "吨/公顷"], {
    right: "31.2 t/ha; 31.2 tonnes; 每公顷31.2吨; 31200 kg/ha",
    wrong: "31.2 kg/ha; 31.2吨/亩; 31.2 tons per acre",
  });
  testUnit("26.5", ".1f", ["inches of mercury", "英寸汞柱"], {
    right: "26.5 inHg; 26.5 in Hg; 26.5 in; 26.5 inches; 26.5英寸; 673 mmHg; 897 hPa",
    wrong: "26.5 mmHg; 26.5 kPa",
  });
  testUnit("9.8", ".1f", ["m/s²", "kg·m"], { right: "9.8", unreadable: "9.8 kg" });

  test("a unit that is not in the table is accepted as the box shows it", () => {
    assertGrades(createBox("9.8", ".1f", "m/s²"), { right: "9.8 m/s²", wrong: "9.9 m/s²" });
    assertGrades(createBox("3", ".0f", "furlongs"), { right: "3 furlongs", unreadable: "3 km" });
  });
});

describe("slips", () => {
  const cases: [AnswerBox, answer: string, kind: string, slipIndex: number][] = [
    [createBox("0.21", ".1%", undefined, ["0.8", "0.008"]), "0.8", "wrong", 1],
    [createBox("0.21", ".1%", undefined, ["0.8"]), "0.8", "wrong", 0],
    [createBox("0.75", ".1%", undefined, ["3"]), "3", "wrong", 0],
    [createBox("0.21", ".1%", undefined, ["0.4567"]), "46", "wrong", 0],
    [createBox("0.213", ".1%", undefined, ["0.21"]), "21", "short", 0],
    [createBox("262", ".0f", "g", ["256"]), "0.256 kg", "wrong", 0],
    [createBox("0.333", ".3f", "", ["0.5"]), "50", "wrong", 0],
  ];
  for (const [box, answer, kind, slipIndex] of cases) {
    test(`${answer} matches slip ${slipIndex} of ${box.slips.join(", ")}`, () => {
      assert.partialDeepStrictEqual(gradeAnswer(answer, box), { kind, slipIndex });
    });
  }
});
