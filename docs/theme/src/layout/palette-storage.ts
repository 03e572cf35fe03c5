/** The reader's choice of theme. Its key and format are Material's, which earlier releases used. */
import { getCourseRootUrl } from "../core/page.ts";

export interface Palette {
  index: number;
  /** The values of the body's `data-md-color-*` attributes, such as `scheme`. */
  color: Record<string, string>;
}

const getStorageKey = () => `${getCourseRootUrl().pathname}.__palette`;

export function loadPalette(): Palette | undefined {
  try {
    const palette = JSON.parse(localStorage.getItem(getStorageKey()) ?? "") as Palette;
    return typeof palette.color.scheme === "string" ? palette : undefined;
  } catch {
    return undefined; // storage is blocked, or the item is missing or damaged
  }
}

export function savePalette(palette: Palette): void {
  try {
    localStorage.setItem(getStorageKey(), JSON.stringify(palette));
  } catch {
    // The choice then lasts as long as the page.
  }
}

export function applyPalette({ color }: Palette): void {
  for (const [name, value] of Object.entries(color)) {
    document.body.setAttribute(`data-md-color-${name}`, value);
  }
}
