/** Shows the state that an explorer's sliders select. */
import { getDataAttribute, getElement, getElements, setText } from "../core/dom.ts";
import { loadScript } from "../core/loader.ts";
import { getMessage } from "../core/messages.ts";
import { selectState, type ExplorerStates } from "./states.ts";

const PRELOAD_MARGIN = "600px";

function initializeExplorer(figure: HTMLElement): void {
  const sliders = getElements<HTMLInputElement>(figure, "input");
  const status = getElement(figure, ".progress > :first-child");
  const button = getElement(figure, ".progress > button", HTMLButtonElement);
  const statesUrl = new URL(
    getDataAttribute(getElement(figure, ".sliders"), "states"),
    location.href,
  );
  let states: ExplorerStates | undefined;
  let isLoading = false;
  let failureCount = 0;
  const hasFailed = () => !states && !isLoading && failureCount > 0;

  function drawState(loadedStates: ExplorerStates): void {
    const positions = sliders.map((slider) => slider.valueAsNumber);
    const { readings, sentence, svg } = selectState(loadedStates, positions);
    for (const [index, slider] of sliders.entries()) {
      const reading = readings[index] ?? "";
      slider.previousElementSibling?.replaceChildren(reading);
      slider.setAttribute("aria-valuetext", reading);
    }
    getElement(figure, ".marks", SVGElement).innerHTML = svg;
    setText(getElement(figure, ".result"), sentence);
  }

  function getStatusText(): string {
    if (!hasFailed()) return isLoading ? getMessage("explorer_loading") : "";
    return getMessage(failureCount > 1 ? "explorer_failed_again" : "explorer_failed");
  }

  function renderFigure(): void {
    if (states) drawState(states);
    const isMoved = sliders.some((slider) => slider.value !== slider.defaultValue);
    status.textContent = getStatusText();
    button.textContent = getMessage(hasFailed() ? "explorer_retry" : "explorer_reset");
    button.disabled = !isMoved && !hasFailed();
    figure.classList.toggle("failed", hasFailed());
    figure.classList.toggle("behind", isMoved && !states);
    figure.toggleAttribute("data-ready", states !== undefined);
  }

  async function loadStates(): Promise<void> {
    if (states || isLoading) return;
    isLoading = true;
    renderFigure();
    try {
      states = await loadScript<ExplorerStates>(statesUrl);
    } catch {
      failureCount += 1;
    }
    isLoading = false;
    renderFigure();
  }

  for (const slider of sliders) {
    // A touch moves the slider before the browser knows that the gesture is a scroll.
    let valueBeforeTouch = slider.value;
    slider.addEventListener("pointerdown", () => (valueBeforeTouch = slider.value));
    slider.addEventListener("pointercancel", () => {
      slider.value = valueBeforeTouch;
      renderFigure();
    });
    slider.addEventListener("input", () => {
      void loadStates();
      renderFigure();
    });
    slider.disabled = false;
  }
  button.addEventListener("click", () => {
    sliders[0]?.focus({ preventScroll: true }); // the button is about to be disabled
    if (hasFailed()) return void loadStates();
    for (const slider of sliders) slider.value = slider.defaultValue;
    renderFigure();
  });
  addEventListener("online", () => {
    if (hasFailed()) void loadStates();
  });
  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void loadStates();
    },
    { rootMargin: PRELOAD_MARGIN },
  );
  observer.observe(figure);
}

export function initializeExplorers(): void {
  getElements(document, ".explorer").forEach(initializeExplorer);
}
