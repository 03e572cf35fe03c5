/** The events by which separately bundled features communicate. */

/** Reports that the exercise `element` (which has `data-solves`) was graded. */
export function dispatchAnswered(element: Element, isCorrect: boolean): void {
  element.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail: isCorrect }));
}

export function onAnswered(listener: (element: HTMLElement, isCorrect: boolean) => void): void {
  document.addEventListener("answered", (event) => {
    if (event instanceof CustomEvent && event.target instanceof HTMLElement) {
      listener(event.target, event.detail === true);
    }
  });
}
