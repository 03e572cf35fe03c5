/** Lays out a worksheet or its key, from the HTML of the practice page's exercises. */
import { createElement, getDataAttribute, getElement, getElements } from "../core/dom.ts";
import { formatTemplate } from "../core/template.ts";
import type { WorksheetSettings } from "./selection.ts";

export interface Worksheet extends WorksheetSettings {
  problems: string[];
  code: string;
}

/** Returns the text of teaching.md's form that has the `dataset` key `name`. */
export type GetText = (name: string) => string;

const createParagraph = (className: string, text: string) =>
  createElement("p", { className }, text);

function createQuestion(
  html: string,
  index: number,
  omittedSelector: string,
  replaceAnswerForm: (form: HTMLElement) => HTMLElement,
): HTMLElement {
  const exercise = getElement(createElement("template", { innerHTML: html }).content, "*");
  for (const element of getElements(exercise, omittedSelector)) element.remove();
  for (const form of getElements(exercise, ".answer")) form.replaceWith(replaceAnswerForm(form));
  for (const element of getElements(exercise, "form, button, summary, .script")) element.remove();
  for (const fold of getElements(exercise, "details")) fold.replaceWith(...fold.childNodes);
  exercise.firstElementChild?.prepend(`${index + 1}. `);
  return createElement("section", { className: "question" }, ...exercise.childNodes);
}

/** Returns the pupils' copy. The solutions are removed from it, and not merely hidden. */
export function createSheet({ problems, code }: Worksheet, getText: GetText): HTMLElement[] {
  const createBlank = (form: HTMLElement) =>
    createParagraph("blank working", getElement(form, "label").textContent.trim());
  return [
    createParagraph("title", getText("sheetTitle")),
    createParagraph("about", formatTemplate(getText("code"), code)),
    createParagraph("blank", getText("name")),
    ...problems.map((html, index) => createQuestion(html, index, ".solution, .hint", createBlank)),
  ];
}

export function createKey(
  { problems, code, seed, parts }: Worksheet,
  getText: GetText,
): HTMLElement[] {
  const createAnswer = (form: HTMLElement) => {
    const answer = `${getDataAttribute(form, "shown")} ${form.dataset.unit ?? ""}`.trim();
    return createParagraph("shown", getText("answer") + answer);
  };
  const details = [
    formatTemplate(getText("code"), code),
    getText("seed") + seed,
    ...parts.map((part) => part.title),
  ];
  return [
    createParagraph("title", getText("keyTitle")),
    createParagraph("about", details.join(" · ")),
    ...problems.map((html, index) => createQuestion(html, index, ".hint", createAnswer)),
  ];
}
