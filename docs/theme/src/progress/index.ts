/** Records and shows a reader's progress on every page. */
import { loadCourse } from "../core/course.ts";
import { getDataAttribute } from "../core/dom.ts";
import { onAnswered } from "../core/events.ts";
import { isLessonPage } from "../core/page.ts";
import { getProgress, onExternalChange, onProgressChange, registerProgress } from "./browser.ts";
import { initializeGuessForms, renderGuesses } from "./guesses.ts";
import { openLocalStore } from "./local-store.ts";
import { renderContinueLink, trackReadingPosition } from "./reading-position.ts";
import { renderExerciseTicks, renderMenuTicks } from "./ticks.ts";

async function renderCourseProgress(): Promise<void> {
  // A new reader does not download the course's structure.
  const hasSolvedAny = getProgress().listIds("solved").length > 0;
  const course = hasSolvedAny ? await loadCourse().catch(() => undefined) : undefined;
  renderMenuTicks(course?.pages ?? {});
  renderContinueLink(course?.pages ?? {});
}

function renderProgress(): void {
  renderExerciseTicks();
  renderGuesses();
  void renderCourseProgress();
}

export function initializeProgress(): void {
  registerProgress(openLocalStore());
  onAnswered((element, isCorrect) => {
    if (!isCorrect || element.closest("[data-kind]")) return;
    getProgress().set("solved", getDataAttribute(element, "solves"), true);
    renderProgress();
  });
  initializeGuessForms();
  if (isLessonPage()) trackReadingPosition();
  onProgressChange(renderProgress);
  onExternalChange((kind) => {
    if (kind !== "code") renderProgress();
  });
  renderProgress();
}
