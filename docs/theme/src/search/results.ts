/** Fills the search dialog with results, and moves among them by keyboard. */
import { createElement, getDataAttribute, getElement, getElements } from "../core/dom.ts";
import { resolveSiteUrl } from "../core/page.ts";
import { formatTemplate, type TemplateValues } from "../core/template.ts";
import type { SearchIndex } from "./corpus.ts";
import type { TextRun } from "./excerpts.ts";
import { createSearcher, type SearchResponse, type SearchResult } from "./ranking.ts";
import { showSearchState } from "./status.ts";

const COMPOSITION_KEY_CODE = 229;

function renderRuns(runs: TextRun[]): (Node | string)[] {
  return runs.map(({ text, isMatch }) => (isMatch ? createElement("mark", {}, text) : text));
}

function createLink(url: string, ...children: (Node | string)[]): HTMLAnchorElement {
  return createElement("a", { href: resolveSiteUrl(url).href }, ...children);
}

function renderResult({ title, excerpt, sections }: SearchResult, note: string): HTMLElement {
  const [mainLink = "", ...otherLinks] = sections.map(({ url, heading }, index) =>
    index
      ? createLink(url, ...renderRuns(heading))
      : createLink(
          url,
          createElement("small", {}, note ? `${title} · ${note}` : title),
          createElement("b", {}, ...renderRuns(heading)),
          ...renderRuns(excerpt),
        ),
  );
  return createElement("li", {}, mainLink, createElement("div", {}, ...otherLinks));
}

function moveFocus(event: KeyboardEvent, input: HTMLElement, list: HTMLElement): void {
  // An input method uses these keys too. Safari marks its final Enter only by the key code.
  if (event.isComposing || event.keyCode === COMPOSITION_KEY_CODE) return;
  const stops = [input, ...getElements(list, "a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
  else if (event.key === "Enter" && event.target === input) stops[1]?.click();
  else return;
  event.preventDefault();
}

/** Makes the dialog's input search `index`. Returns a function that searches for its current text. */
export function connectResults(dialog: HTMLElement, index: SearchIndex): () => void {
  const search = createSearcher(index);
  const input = getElement(dialog, "input", HTMLInputElement);
  const list = getElement(dialog, "ol");
  const summary = getElement(dialog, "[data-state=found]");
  const formatText = (name: string, values?: TemplateValues) =>
    formatTemplate(getDataAttribute(summary, name), values);
  const describeMissing = ({ missingWords }: SearchResult) =>
    missingWords.length ? formatText("missing", missingWords.join(formatText("separator"))) : "";

  function summarizeResponse({ results, corrections, isPartial }: SearchResponse): string {
    const count = formatText(isPartial ? "partial" : "complete", results.length);
    return [count, ...corrections.map((each) => formatText("corrected", each))].join(" · ");
  }

  function updateResults(): void {
    const response = search(input.value);
    const { results, isPartial } = response;
    list.replaceChildren(
      ...results.map((result) => renderResult(result, isPartial ? describeMissing(result) : "")),
    );
    list.scrollTop = 0;
    summary.textContent = summarizeResponse(response);
    showSearchState(dialog, results.length ? "found" : input.value.trim() ? "none" : "empty");
  }

  input.addEventListener("input", updateResults);
  dialog.addEventListener("keydown", (event) => moveFocus(event, input, list));
  return updateResults;
}
