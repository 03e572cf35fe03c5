import { getElements } from "../core/dom.ts";

export type SearchState = "loading" | "failed" | "none" | "found" | "empty";

/** Shows the dialog's status line for `state`, and hides the others. */
export function showSearchState(dialog: HTMLElement, state: SearchState): void {
  for (const line of getElements(dialog, "[data-state]"))
    line.hidden = line.dataset.state !== state;
}
