/** What follows the scroll position: the header's title, the table of contents, the language links. */
import { getElement, getElements } from "../core/dom.ts";
import { findCurrentHeading } from "../core/section.ts";

export function initializeScrollIndicators(): void {
  const header = getElement(document, ".md-header");
  const headerTitle = getElement(header, ".md-header__title");
  const pageTitle = document.querySelector("article h1");
  const links = getElements<HTMLAnchorElement>(document, ".md-nav--secondary a");

  function updateIndicators(): void {
    const titleBottom = pageTitle?.getBoundingClientRect().bottom ?? Infinity;
    headerTitle.classList.toggle("md-header__title--active", titleBottom < header.offsetHeight);
    const fragment = `#${findCurrentHeading("h2")?.id ?? ""}`;
    for (const link of links) {
      link.classList.toggle("md-nav__link--active", link.getAttribute("href") === fragment);
    }
  }

  // Browsers send at most one scroll event for each frame.
  addEventListener("scroll", updateIndicators, { passive: true });
  addEventListener("pageshow", updateIndicators);
}

/** Points the language links at the section being read. A heading has one ID in every language. */
export function initializeLanguageLinks(): void {
  for (const link of getElements<HTMLAnchorElement>(document, "a.language")) {
    // Not only on a click, since the link may be copied or opened in a new tab.
    for (const type of ["pointerdown", "focus", "click"]) {
      link.addEventListener(type, () => (link.hash = findCurrentHeading()?.id ?? ""));
    }
  }
}
