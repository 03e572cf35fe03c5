/** Stores a reader's guesses, and shows each again beside its answer. */
import { getDataAttribute, getElement, getElements } from "../core/dom.ts";
import { getMessage } from "../core/messages.ts";
import { getPagePath } from "../core/page.ts";
import { getProgress } from "./browser.ts";

const getGuessId = (element: HTMLElement) => getPagePath() + getDataAttribute(element, "guess");

export function renderGuesses(): void {
  for (const element of getElements(document, "[data-guess]")) {
    const guess = getProgress().get("guess", getGuessId(element)) ?? "";
    const input = element.querySelector("input");
    if (!input) {
      element.hidden = !guess;
      element.textContent = getMessage("marks_guessed") + guess;
    } else if (input.value.trim() !== guess) {
      input.value = guess;
    }
  }
}

export function initializeGuessForms(): void {
  for (const form of getElements(document, "form[data-guess]")) {
    const input = getElement(form, "input", HTMLInputElement);
    const output = getElement(form, "output");
    input.addEventListener("input", () => {
      const guess = input.value.trim();
      if (guess) getProgress().set("guess", getGuessId(form), guess);
      else getProgress().remove("guess", getGuessId(form));
      output.textContent = "";
      renderGuesses();
    });
    for (const type of ["change", "submit"]) {
      form.addEventListener(type, (event) => {
        event.preventDefault();
        output.textContent = input.value.trim() && getMessage("marks_noted");
      });
    }
    input.disabled = false;
  }
}
