/** Reveals the target of a link when it is inside a closed fold or an unselected tab. */
import { findEventTarget } from "../core/dom.ts";

function findTarget(fragment: string): HTMLElement | null {
  const id = fragment.slice(1);
  try {
    return document.getElementById(decodeURIComponent(id));
  } catch {
    return document.getElementById(id); // the fragment has a literal percent sign
  }
}

/** Opens `element` if it is a fold or a tab. Returns whether it was closed. */
function openContainer(element: Element): boolean {
  if (element instanceof HTMLDetailsElement && !element.open) {
    element.open = true;
    return true;
  }
  const tabSet = element.closest(".tabbed-set");
  const input = element.matches(".tabbed-block")
    ? tabSet?.children[[...(element.parentElement?.children ?? [])].indexOf(element)]
    : element.matches(".tabbed-set > input") && element;
  if (!(input instanceof HTMLInputElement) || input.checked) return false;
  input.click();
  return true;
}

function revealTarget(fragment: string): void {
  const target = findTarget(fragment);
  let wasHidden = false;
  for (let element = target; element; element = element.parentElement) {
    if (openContainer(element)) wasHidden = true;
  }
  if (wasHidden) target?.scrollIntoView();
}

export function initializeAnchors(): void {
  addEventListener("hashchange", () => revealTarget(location.hash));
  // A link to the current fragment causes no hashchange.
  addEventListener("click", (event) => {
    const link = findEventTarget<HTMLAnchorElement>(event, "a[href]");
    if (link?.href === location.href) revealTarget(location.hash);
  });
  revealTarget(location.hash);
}
