/** The mixed review: shows one problem at a time, and records the first attempt at each. */
import { loadVariants } from "../core/course.ts";
import { findEventTarget, getDataAttribute, getElement, getElements } from "../core/dom.ts";
import { onAnswered } from "../core/events.ts";
import { getMessage } from "../core/messages.ts";
import { dispatchProgressChange, getProgress } from "../progress/browser.ts";
import { summarizeHistory } from "../progress/history.ts";
import { parseCurrentProblem, type CurrentProblem } from "./current-problem.ts";
import { createPartChoices } from "./part-choices.ts";
import { chooseKind } from "./selection.ts";

const CURRENT_PROBLEM_ID = "current-problem";
const HEADER_HEIGHT_PX = 60;

const getSummary = (kind: string) => summarizeHistory(getProgress().get("review", kind));

export function initializeReview(review: HTMLElement): void {
  const fieldset = getElement(review, "fieldset");
  const container = getElement(review, ".problem");
  const nextButton = getElement(review, ":scope > p > button", HTMLButtonElement);
  const status = getElement(review, ":scope > p > [role=status]");
  const getChosenKinds = createPartChoices(fieldset);
  const getInputs = () => getElements<HTMLInputElement>(container, ".answer input");
  const lastSequenceNumbers = new Map<string, number>(); // by kind, on this page
  let current: CurrentProblem | undefined;
  let latestRequest: CurrentProblem | undefined;

  function saveCurrentProblem(): void {
    if (!current) return;
    current.isTried = container.querySelector(".tried") !== null;
    current.answers = getInputs().map((input) => input.value);
    getProgress().set("place", CURRENT_PROBLEM_ID, JSON.stringify(current));
  }

  async function showProblem(problem: CurrentProblem): Promise<void> {
    latestRequest = problem;
    const variants = await loadVariants(problem.kind).catch(() => []);
    if (problem !== latestRequest) return;
    const html = variants[problem.sequenceNumber % variants.length];
    status.textContent = html ? "" : getMessage("review_failed");
    if (!html) return;
    container.replaceChildren(document.createRange().createContextualFragment(html));
    container.firstElementChild?.classList.toggle("tried", problem.isTried);
    getInputs().forEach((input, index) => (input.value = problem.answers[index] ?? ""));
    nextButton.textContent = getMessage("review_next");
    lastSequenceNumbers.set(problem.kind, problem.sequenceNumber);
    current = problem;
  }

  /** Variants come in turn, so that none returns before all have been shown. */
  async function showNextProblem(): Promise<void> {
    const kind = chooseKind(getChosenKinds(), current?.kind, getSummary, Math.random());
    if (!kind) {
      status.textContent = getMessage("review_choose");
      return;
    }
    const sequenceNumber = Math.max(lastSequenceNumbers.get(kind) ?? 0, getSummary(kind).seen) + 1;
    await showProblem({ kind, sequenceNumber, isTried: false, answers: [] });
    saveCurrentProblem();
  }

  function restoreProblem(): void {
    const stored = parseCurrentProblem(getProgress().get("place", CURRENT_PROBLEM_ID));
    if (stored && getChosenKinds().includes(stored.kind)) void showProblem(stored);
  }

  function recordFirstAttempt(element: Element, isCorrect: boolean): void {
    const exercise = element.closest<HTMLElement>("[data-kind]:not(.tried)");
    if (!exercise) return;
    exercise.classList.add("tried");
    getProgress().recordAttempt(getDataAttribute(exercise, "kind"), isCorrect);
    if (container.contains(exercise)) saveCurrentProblem();
    dispatchProgressChange();
  }

  onAnswered(recordFirstAttempt);
  // To open the solution before answering is a miss. The toggle event does not bubble.
  container.addEventListener(
    "toggle",
    (event) => {
      const solution = findEventTarget(event, ".solution[open]");
      if (solution) recordFirstAttempt(solution, false);
    },
    { capture: true },
  );
  container.addEventListener("input", saveCurrentProblem);
  fieldset.addEventListener("change", () => {
    if (current && !getChosenKinds().includes(current.kind)) void showNextProblem();
  });
  nextButton.addEventListener("click", () => {
    void showNextProblem().then(() => {
      container.focus({ preventScroll: true });
      if (container.getBoundingClientRect().top < HEADER_HEIGHT_PX) container.scrollIntoView();
    });
  });
  // The reader may have continued in another language before coming back to this page.
  addEventListener("pageshow", ({ persisted }) => {
    const stored = getProgress().get("place", CURRENT_PROBLEM_ID);
    if (persisted && stored !== JSON.stringify(current)) restoreProblem();
  });
  nextButton.disabled = false;
  restoreProblem();
}
