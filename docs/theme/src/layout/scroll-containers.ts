import { getElements } from "../core/dom.ts";

/** Makes whatever scrolls horizontally focusable, so that the arrow keys can scroll it. */
export function initializeScrollContainers(): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth || target.closest(".script")) {
        target.setAttribute("tabindex", "0");
      }
    }
  });
  for (const container of getElements(document, "article :is(.formula, pre > code, table)")) {
    observer.observe(container);
  }
}
