import { getElements } from "../core/dom.ts";
import { printInMode } from "../core/print.ts";

/** Opens the folds for one printing: solutions and hints only if the reader asked for them. */
function openFolds(): void {
  const excluded = document.documentElement.dataset.print === "with" ? "" : ", .solution, .hint";
  const folds = getElements<HTMLDetailsElement>(
    document,
    `article details:not([open]${excluded})`,
  );
  for (const fold of folds) {
    fold.open = true;
    addEventListener("afterprint", () => (fold.open = false), { once: true });
  }
}

export function initializePrinting(): void {
  addEventListener("beforeprint", openFolds);
  for (const button of getElements<HTMLButtonElement>(document, ".printing button")) {
    button.addEventListener("click", () =>
      printInMode(button.value === "with" ? "with" : "without"),
    );
    button.disabled = false;
  }
}
