/** The course's structure, which the build writes from partials/course.js.jinja. */
import { loadScript } from "./loader.ts";

export interface PracticePart {
  id: string;
  title: string;
  kinds: string[];
}

export interface Course {
  /** The storage keys of each page's exercises, by the page's path. */
  pages: Record<string, string[]>;
  parts: PracticePart[];
}

export function loadCourse(): Promise<Course> {
  return loadScript("assets/course.js");
}

/** Returns the HTML of each variant of a kind of practice problem. */
export function loadVariants(kind: string): Promise<string[]> {
  return loadScript(`variants/${kind}.js`);
}
