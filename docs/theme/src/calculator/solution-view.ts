/**
 * Fill the markup of calculator.md with a solution. Its attributes are:
 *
 * - `data-slot="name"`: text, replaced by that entry of `numbers`.
 * - `data-slots="a b"`: a formula, whose coloured numbers are replaced in this order.
 * - `data-sign="a b"`: = if all these numbers are exact, and otherwise ≈.
 * - `data-when="fact"`: shown only while that entry of `facts` is true.
 * - `data-each="name"`: its first child is repeated for each solution in that entry of `lists`.
 */

import { getDataAttribute, getElements, setText } from "../core/dom.ts";
import { convertToMathML } from "./mathml.ts";
import type { Solution } from "./solution.ts";

type Numbers = NonNullable<Solution["numbers"]>;

/** Return the matches of `selector` in `root`, except those in the items of a nested list. */
function getOwnElements(root: Element, selector: string): HTMLElement[] {
  const getList = (element: Element) => element.parentElement?.closest("[data-each]");
  return getElements(root, selector).filter((element) => getList(element) === getList(root));
}

function getRelation(names: string[], numbers: Numbers): string {
  return names.every((name) => numbers[name]?.isExact) ? "=" : "≈";
}

function fillFormula(formula: HTMLElement, numbers: Numbers): void {
  const names = getDataAttribute(formula, "slots").split(" ");
  const texts = names.flatMap((name) => numbers[name]?.text ?? []);
  if (texts.length < names.length) return;
  const slots = getElements(formula, "mrow[class]").filter((row) => row.querySelector("mn"));
  texts.forEach((text, index) => slots[index]?.replaceChildren(...convertToMathML(text)));
  const relation = getElements(formula, "math > mo").findLast(({ textContent }) =>
    ["=", "≈"].includes(textContent),
  );
  if (relation) setText(relation, getRelation(names, numbers));
}

/** The first child is the template for the others, so it remains even if `items` is empty. */
function fillList(list: HTMLElement, items: Solution[]): void {
  while (list.firstElementChild && list.children.length < items.length) {
    list.append(list.firstElementChild.cloneNode(true));
  }
  while (list.children.length > Math.max(items.length, 1)) list.lastElementChild?.remove();
  [...list.children].forEach((child, index) => showSolution(child, items[index] ?? {}));
}

/** A container that scrolls must be focusable, for the arrow keys to scroll it. */
function updateScrollContainers(root: Element): void {
  for (const container of getOwnElements(root, ".formula, table")) {
    if (container.scrollWidth > container.clientWidth) container.tabIndex = 0;
    else container.removeAttribute("tabindex");
  }
}

export function showSolution(root: Element, solution: Solution): void {
  const { numbers = {}, lengths = {}, facts = {}, lists = {} } = solution;
  for (const slot of getOwnElements(root, "[data-slot]")) {
    setText(slot, numbers[getDataAttribute(slot, "slot")]?.text ?? "");
  }
  for (const slot of getOwnElements(root, "[data-sign]")) {
    setText(slot, getRelation(getDataAttribute(slot, "sign").split(" "), numbers));
  }
  for (const formula of getOwnElements(root, "[data-slots]")) fillFormula(formula, numbers);
  for (const image of getOwnElements(root, ".cases svg")) {
    for (const [name, length] of Object.entries(lengths)) {
      image.style.setProperty(`--${name}`, String(length));
    }
  }
  for (const list of getOwnElements(root, "[data-each]")) {
    fillList(list, lists[getDataAttribute(list, "each")] ?? []);
  }
  for (const element of getOwnElements(root, "[data-when]")) {
    element.toggleAttribute("hidden", !facts[getDataAttribute(element, "when")]);
  }
  requestAnimationFrame(() => updateScrollContainers(root));
}
