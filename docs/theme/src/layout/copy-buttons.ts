import { createElement, getElement, getElements } from "../core/dom.ts";
import { getMessage } from "../core/messages.ts";

const CONFIRMATION_MS = 2000;

/** Returns false, with `code` selected, if the clipboard refuses or is missing (plain HTTP). */
async function copyCode(code: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(code);
    return false;
  }
}

export function initializeCopyButtons(): void {
  for (const fold of getElements(document, "details.script")) {
    const button = fold.querySelector("button.copy");
    if (!button) continue;
    const status = createElement("span");
    status.setAttribute("aria-live", "polite");
    button.parentElement?.append(status);
    button.addEventListener("click", () => {
      void copyCode(getElement(fold, "pre code")).then((isCopied) => {
        status.textContent = isCopied ? "" : getMessage("copy_refused");
        button.textContent = getMessage(isCopied ? "copied" : "copy");
        setTimeout(() => (button.textContent = getMessage("copy")), CONFIRMATION_MS);
      });
    });
  }
}
