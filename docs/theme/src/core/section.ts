import { getElements } from "./dom.ts";

/** Returns the heading of the section being read, or `undefined` at the top of the page. */
export function findCurrentHeading(selector = "h2, h3"): HTMLElement | undefined {
  const getTop = (heading: Element) => heading.getBoundingClientRect().top;
  const headings = getElements(document, `article :is(${selector})[id]`).filter(
    (heading) => heading.offsetParent,
  );
  // A heading that the reader jumped to may be too near the end of the page to reach the top.
  const isAtEnd = scrollY + innerHeight > document.documentElement.scrollHeight - 2;
  const target = headings.find(
    (heading) => isAtEnd && heading.matches(":target") && getTop(heading) > 0,
  );
  return target ?? headings.findLast((heading) => scrollY && getTop(heading) < innerHeight / 3);
}
