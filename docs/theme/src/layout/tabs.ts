import { getElements } from "../core/dom.ts";

function markSelectedTabs(): void {
  for (const label of getElements<HTMLLabelElement>(document, ".tabbed-labels > label")) {
    label.classList.toggle("selected", label.control?.matches(":checked") ?? false);
  }
}

/** Underlines each selected tab. Tabs are radio buttons, so switching them needs no script. */
export function initializeTabs(): void {
  for (const tabSet of getElements(document, ".tabbed-set")) {
    tabSet.addEventListener("change", markSelectedTabs);
  }
  addEventListener("pageshow", markSelectedTabs);
}
