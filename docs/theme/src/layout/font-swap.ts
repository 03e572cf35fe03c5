import { getElements } from "../core/dom.ts";

/** Holds the width of each inline formula on screen, until it has been scrolled out of view. */
function holdFormulaWidths(): void {
  if (document.fonts.check('1em "Bayes Math"')) return;
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting || !(target instanceof MathMLElement)) continue;
      target.style.removeProperty("min-width");
      observer.unobserve(target);
    }
  });
  const visibleFormulas = getElements<MathMLElement>(document, "p math:not(details *, .tool *)")
    .map((formula) => ({ formula, box: formula.getBoundingClientRect() }))
    .filter(({ box }) => box.bottom > 0 && box.top < innerHeight);
  for (const { formula, box } of visibleFormulas) {
    formula.style.minWidth = `${box.width}px`;
    observer.observe(formula);
  }
}

/**
 * Keeps the lines that are being read from wrapping differently when the maths font arrives late.
 * In Chinese, a formula that becomes two pixels narrower can move every later character.
 */
export function initializeFontSwap(): void {
  if ("MathMLElement" in window) requestAnimationFrame(holdFormulaWidths);
}
