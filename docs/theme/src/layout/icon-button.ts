import { getElement } from "../core/dom.ts";

/**
 * Makes the icon in one of Material's header labels a button, and returns it. The icon takes the
 * role because ARIA allows none on a label.
 */
export function createIconButton(label: HTMLElement, name: string): SVGElement {
  const icon = getElement(label, "svg", SVGElement);
  icon.tabIndex = 0;
  icon.setAttribute("role", "button");
  icon.setAttribute("aria-label", name);
  icon.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    label.click();
  });
  return icon;
}
