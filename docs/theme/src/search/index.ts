/** Opens the search dialog. The index and the ranking load when it first opens. */
import { findEventTarget, getElement } from "../core/dom.ts";
import { loadScript } from "../core/loader.ts";
import type { SearchIndex } from "./corpus.ts";
import type { connectResults } from "./results.ts";
import { showSearchState } from "./status.ts";

const TEXT_FIELDS = "input, textarea, select, [contenteditable]";

export function initializeSearch(): void {
  const dialog = getElement(document, "dialog.search", HTMLDialogElement);
  const input = getElement(dialog, "input", HTMLInputElement);
  let updateResults: (() => void) | undefined;

  async function loadSearch(): Promise<void> {
    showSearchState(dialog, "loading");
    try {
      const [index, connect] = await Promise.all([
        loadScript<SearchIndex>("search/search_index.js"),
        loadScript<typeof connectResults>("assets/search.js"),
      ]);
      updateResults ??= connect(dialog, index);
      updateResults();
    } catch {
      showSearchState(dialog, "failed");
    }
  }

  function openDialog(): void {
    dialog.showModal();
    input.select();
    void loadSearch();
  }

  getElement(document, ".search-button").addEventListener("click", openDialog);
  getElement(dialog, ".retry").addEventListener("click", () => {
    input.focus();
    void loadSearch();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || findEventTarget(event, "a, .close")) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    // Otherwise the element would receive the next key, until the browser sees that it is hidden.
    findEventTarget(event, "*")?.blur();
    dialog.close();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
    if (findEventTarget(event, TEXT_FIELDS)) return;
    event.preventDefault();
    openDialog();
  });
  input.value = new URLSearchParams(location.search).get("q") ?? "";
  if (input.value) openDialog();
}
