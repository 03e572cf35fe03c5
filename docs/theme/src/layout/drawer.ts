/** On a narrow screen the menu is a drawer, which traps the focus until it is closed. */
import { findEventTarget, getElement, getElements } from "../core/dom.ts";
import { getMessage } from "../core/messages.ts";
import { createIconButton } from "./icon-button.ts";

function isVisible(element: HTMLElement): boolean {
  return element.offsetParent !== null && !element.closest("details:not([open]) > ul");
}

export function initializeDrawer(): void {
  const toggle = getElement(document, "#__drawer", HTMLInputElement);
  const label = getElement(document, ".md-header__button[for=__drawer]");
  const openButton = createIconButton(label, getMessage("menu"));
  const menu = getElement(document, ".menu");
  const closeButton = getElement(menu, "button");

  function closeDrawer(): void {
    toggle.checked = false;
    openButton.focus({ preventScroll: true });
  }

  toggle.addEventListener("change", () => {
    const candidates = [...getElements(menu, "[aria-current]"), closeButton];
    if (toggle.checked) candidates.find(isVisible)?.focus();
  });
  closeButton.addEventListener("click", closeDrawer);
  menu.addEventListener("click", (event) => {
    if (findEventTarget(event, "a")) toggle.checked = false;
  });
  addEventListener("keydown", (event) => {
    if (!toggle.checked || !isVisible(closeButton)) return;
    if (event.key === "Escape") closeDrawer();
    if (event.key !== "Tab") return;
    event.preventDefault();
    const stops = getElements(menu, "button, a, summary").filter(isVisible);
    const index = stops.findIndex((stop) => stop === document.activeElement);
    stops.at((index + (event.shiftKey ? -1 : 1)) % stops.length)?.focus();
  });
}
