/** The marks on solved exercises, and each lesson's count in the menu. */
import type { Course } from "../core/course.ts";
import { createElement, getDataAttribute, getElements } from "../core/dom.ts";
import { getMessage } from "../core/messages.ts";
import { getProgress } from "./browser.ts";
import { getMenuLinks } from "./menu-links.ts";

const COMPLETE_MARK = "✓";

export function isSolved(key: string): boolean {
  return getProgress().get("solved", key) === true;
}

/** Replaces the tick in `parent`. An empty `text` only removes it. */
function setTick(parent: Element | null, text: string, label: string): void {
  parent?.querySelector(".tick")?.remove();
  if (!text) return;
  const tick = createElement("span", { className: "tick", title: label }, text);
  tick.setAttribute("role", "img");
  tick.setAttribute("aria-label", label);
  tick.classList.toggle("all", text === COMPLETE_MARK);
  parent?.append(tick);
}

export function renderExerciseTicks(): void {
  for (const exercise of getElements(document, ".exercise:not([data-kind])")) {
    const keys = getElements(exercise, "[data-solves]").map((box) =>
      getDataAttribute(box, "solves"),
    );
    const isComplete = keys.length > 0 && keys.every(isSolved);
    setTick(
      exercise.firstElementChild,
      isComplete ? COMPLETE_MARK : "",
      getMessage("marks_solved"),
    );
  }
}

export function renderMenuTicks(keysByPage: Course["pages"]): void {
  for (const { link, path } of getMenuLinks()) {
    const keys = keysByPage[path] ?? [];
    const solved = keys.filter(isSolved).length;
    const text = solved === keys.length ? COMPLETE_MARK : `${solved}/${keys.length}`;
    setTick(link, solved ? text : "", getMessage("marks_count", { solved, all: keys.length }));
  }
}
