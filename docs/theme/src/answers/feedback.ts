/** Put a grade into words. */

import type { TemplateValues } from "../core/template.ts";
import { formatNumber } from "../numbers/format.ts";
import type { Grade } from "./grading.ts";
import type { AnswerBox, Interpretation } from "./interpretation.ts";

type GetMessage = (key: string, values?: TemplateValues) => string;

function appendUnit(number: string, { unit }: AnswerBox): string {
  return unit ? `${number} ${unit}` : number;
}

/** Chinese has no space between sentences. */
function joinSentences(first: string, second: string): string {
  return second && !/[。：]$/.test(first) ? `${first} ${second}` : first + second;
}

function describePrecision(box: AnswerBox, getMessage: GetMessage): string {
  const decimals = box.decimals - (box.isPercentage ? 2 : 0);
  if (decimals === 0) return getMessage(box.isPercentage ? "answer_give_0" : "answer_give_whole");
  return getMessage(decimals === 1 ? "answer_give_1" : "answer_give", decimals);
}

function describeMethod(
  { method, readings: [reading] }: Interpretation,
  box: AnswerBox,
  getMessage: GetMessage,
): string {
  if (!method || !reading) return "";
  const converted = appendUnit(formatNumber(reading.value).text, box);
  return getMessage(`answer_as_${method}`, converted);
}

/** `shownAnswer` is the expected answer, as the solution formats it. */
export function describeGrade(
  grade: Grade,
  box: AnswerBox,
  shownAnswer: string,
  getMessage: GetMessage,
): string {
  if (grade.kind === "unclear") return getMessage(`answer_unclear_${grade.ambiguity}`, box.unit);
  if (grade.kind === "unreadable") {
    const cause =
      grade.error?.localize(getMessage) ??
      getMessage(box.unit ? "answer_other_unit" : "answer_no_unit", box.unit);
    return getMessage("number_fault", { field: getMessage("answer_field"), cause });
  }
  const method = describeMethod(grade.interpretation, box, getMessage);
  if (grade.kind === "right") {
    return joinSentences(`✓ ${getMessage("answer_right", appendUnit(shownAnswer, box))}`, method);
  }
  const isSlip = grade.slipIndex !== undefined;
  if (grade.kind === "wrong") {
    return joinSentences(`✗ ${getMessage(isSlip ? "answer_slip" : "answer_not_yet")}`, method);
  }
  const precision = describePrecision(box, getMessage);
  return joinSentences(getMessage(isSlip ? "answer_unsure" : "answer_short", precision), method);
}
