/** Connect each `form.answer` to the grader. */

import {
  createElement,
  findEventTarget,
  getDataAttribute,
  getElement,
  getElements,
} from "../core/dom.ts";
import { dispatchAnswered } from "../core/events.ts";
import { getMessage } from "../core/messages.ts";
import { Fraction } from "../numbers/fraction.ts";
import { describeGrade } from "./feedback.ts";
import { gradeAnswer } from "./grading.ts";
import type { AnswerBox } from "./interpretation.ts";

function readValue(element: HTMLElement): Fraction {
  return Fraction.fromDecimal(getDataAttribute(element, "value"));
}

function readAnswerBox(form: HTMLElement): AnswerBox {
  return {
    expected: readValue(form),
    decimals: Number(getDataAttribute(form, "places")),
    isPercentage: "percent" in form.dataset,
    unit: form.dataset.unit,
    slips: getElements(form, ".slip").map(readValue),
  };
}

function showFeedback(form: HTMLElement, kind: string, ...content: (Node | string)[]): void {
  const output = getElement(form, "output");
  output.replaceChildren(...content);
  output.className = kind;
  getElement(form, "input").setAttribute("aria-invalid", String(kind === "unreadable"));
}

function checkAnswer(form: HTMLElement): void {
  const box = readAnswerBox(form);
  const grade = gradeAnswer(getElement(form, "input", HTMLInputElement).value, box);
  const message = describeGrade(grade, box, getDataAttribute(form, "shown"), getMessage);
  const slipIndex = "slipIndex" in grade ? grade.slipIndex : undefined;
  const slip = slipIndex === undefined ? undefined : getElements(form, ".slip")[slipIndex];
  const explanation = slip ? [createElement("span", {}, ...slip.cloneNode(true).childNodes)] : [];
  showFeedback(form, grade.kind, message, ...explanation);
  if (grade.kind === "right" || grade.kind === "wrong") {
    dispatchAnswered(form, grade.kind === "right");
  }
}

/** Listens on the document, because the practice page adds boxes later. */
export function initializeAnswers(): void {
  document.addEventListener("input", (event) => {
    const form = findEventTarget(event, "form.answer");
    if (form) showFeedback(form, "");
  });
  document.addEventListener("submit", (event) => {
    const form = findEventTarget(event, "form.answer");
    if (!form) return;
    event.preventDefault();
    checkAnswer(form);
  });
  // After a click on Check, the slash of a retyped fraction must not open the search dialog.
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && findEventTarget(event, "form.answer")) event.stopPropagation();
  });
  document.documentElement.classList.add("answering");
}
