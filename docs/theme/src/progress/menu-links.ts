import { getElements } from "../core/dom.ts";
import { resolveSiteUrl } from "../core/page.ts";

export interface MenuLink {
  link: HTMLAnchorElement;
  /** The linked page's path, relative to this language's home page. */
  path: string;
}

export function getMenuLinks(): MenuLink[] {
  const homePath = resolveSiteUrl("").pathname;
  return getElements<HTMLAnchorElement>(document, ".menu a:not(.sections a)").map((link) => ({
    link,
    path: link.pathname.slice(homePath.length).replace(/index\.html$/, ""),
  }));
}
