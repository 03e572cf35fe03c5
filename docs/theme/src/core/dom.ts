/** Typed helpers for finding and creating elements. */

type ElementClass<T extends Element> = abstract new () => T;

/** Returns the first match of `selector` in `root`. Throws if it is missing or of another class. */
export function getElement(root: ParentNode, selector: string): HTMLElement;
export function getElement<T extends Element>(
  root: ParentNode,
  selector: string,
  elementClass: ElementClass<T>,
): T;
export function getElement(
  root: ParentNode,
  selector: string,
  elementClass: ElementClass<Element> = HTMLElement,
): Element {
  const element = root.querySelector(selector);
  if (element instanceof elementClass) return element;
  throw new Error(`No ${elementClass.name} matches the selector "${selector}"`);
}

/** Returns every match of `selector` in `root`, as an array. */
export function getElements<T extends Element = HTMLElement>(
  root: ParentNode,
  selector: string,
): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

/** Returns the event's target or its nearest ancestor that matches `selector`. */
export function findEventTarget<T extends Element = HTMLElement>(
  event: Event,
  selector: string,
): T | null {
  return event.target instanceof Element ? event.target.closest<T>(selector) : null;
}

/** Returns the `data-*` attribute whose `dataset` key is `name`. Throws if it is missing. */
export function getDataAttribute(element: HTMLElement, name: string): string {
  const value = element.dataset[name];
  if (value === undefined) throw new Error(`<${element.localName}> has no dataset.${name}`);
  return value;
}

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Sets the text only if it differs, so that a live region is not announced again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
