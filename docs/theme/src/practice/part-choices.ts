/** The checkboxes that choose which parts of the course the review draws from. */
import { createElement, getElements } from "../core/dom.ts";
import { getProgress } from "../progress/browser.ts";

function findKindsUnder(heading: Element): string[] {
  const kinds = [];
  let element = heading.nextElementSibling;
  for (; element && !element.matches("h2"); element = element.nextElementSibling) {
    const kind = element.getAttribute("data-kind");
    if (kind) kinds.push(kind);
  }
  return kinds;
}

/** Adds a checkbox for each heading that has problems. Returns a getter of the chosen kinds. */
export function createPartChoices(fieldset: HTMLElement): () => string[] {
  const parts = getElements(document, "article h2").flatMap((heading) => {
    const kinds = findKindsUnder(heading);
    if (!kinds.length) return [];
    const id = `review-${heading.id}`;
    const checked = getProgress().get("place", id) !== "off";
    const checkbox = createElement("input", { type: "checkbox", checked });
    checkbox.addEventListener("change", () => {
      getProgress().set("place", id, checkbox.checked ? "on" : "off");
    });
    fieldset.append(createElement("label", {}, checkbox, heading.firstChild?.textContent ?? ""));
    return [{ checkbox, kinds }];
  });
  return () => parts.flatMap(({ checkbox, kinds }) => (checkbox.checked ? kinds : []));
}
