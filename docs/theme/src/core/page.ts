/** The location of this page within the site. */
import { getDataAttribute, getElement } from "./dom.ts";

const getMetadataElement = () => getElement(document, "meta[name=bayes-page]");

/** Returns the page's path relative to its language's home page, such as "rule/odds/". */
export function getPagePath(): string {
  return getDataAttribute(getMetadataElement(), "page");
}

export function isLessonPage(): boolean {
  return "lesson" in getMetadataElement().dataset;
}

export function isOpenedFromDisk(): boolean {
  return location.protocol === "file:";
}

/** Resolves `path` against this language's home page, as in `resolveSiteUrl("assets/a.js")`. */
export function resolveSiteUrl(path: string): URL {
  return new URL(path, new URL(getDataAttribute(getMetadataElement(), "home"), location.href));
}

/** Returns the URL of the source language's home page, which contains every language. */
export function getCourseRootUrl(): URL {
  return resolveSiteUrl(getDataAttribute(getMetadataElement(), "courseRoot"));
}
