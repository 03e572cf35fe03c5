/** Records the section last read, and links to it from the home page. */
import type { Course } from "../core/course.ts";
import { createElement } from "../core/dom.ts";
import { getMessage } from "../core/messages.ts";
import { getPagePath } from "../core/page.ts";
import { findCurrentHeading } from "../core/section.ts";
import { getProgress } from "./browser.ts";
import { getMenuLinks } from "./menu-links.ts";
import { isSolved } from "./ticks.ts";

const SCROLL_DEBOUNCE_MS = 200;

function saveReadingPosition(): void {
  if (document.hidden) return;
  getProgress().set("place", "last", `${getPagePath()}#${findCurrentHeading()?.id ?? ""}`);
}

export function trackReadingPosition(): void {
  let timer: number | undefined;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(saveReadingPosition, SCROLL_DEBOUNCE_MS);
  });
  addEventListener("pageshow", saveReadingPosition);
}

/** Links to the section last read, or to the next page if that lesson's exercises are all solved. */
export function renderContinueLink(keysByPage: Course["pages"]): void {
  document.querySelector("a.continue")?.remove();
  const [lastPath, section] = (getProgress().get("place", "last") ?? "").split("#");
  const links = getMenuLinks();
  const lastIndex = links.findIndex(({ path }) => path && path === lastPath);
  const next = links.slice(lastIndex).find(({ path }) => !keysByPage[path]?.every(isSolved));
  if (lastIndex < 0 || !next) return;

  const textNodes = [...next.link.childNodes].filter((node) => node instanceof Text);
  const title = textNodes.map((node) => node.data).join("");
  const href = next.link.href + (next.path === lastPath && section ? `#${section}` : "");
  const text = getMessage("marks_continue", title.trim());
  const link = createElement("a", { className: "continue", href }, text);
  document.querySelector("a.start")?.parentElement?.before(link);
}
