/** "Edit and run" for listings, and the tasks in which the reader writes a function. */
import { createElement, getElement, getElements } from "../core/dom.ts";
import { getMessage } from "../core/messages.ts";
import { isOpenedFromDisk } from "../core/page.ts";
import { onExternalChange } from "../progress/browser.ts";
import { PageController } from "./controller.ts";

/** A page on disk cannot start a worker. */
function removeControls(element: HTMLElement): void {
  const form = getElement(element, "form");
  form.replaceChildren();
  if ("solves" in element.dataset)
    form.append(createElement("span", {}, getMessage("run_on_disk")));
}

export function initializeEditor(): void {
  const elements = getElements(document, ".runnable");
  if (isOpenedFromDisk()) return elements.forEach(removeControls);
  const { listings } = new PageController(elements);
  onExternalChange(() => listings.forEach((listing) => listing.reloadStoredCode()));
}
