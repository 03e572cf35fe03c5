import { getElements } from "../core/dom.ts";
import { isOpenedFromDisk } from "../core/page.ts";

function appendIndexFileNames(): void {
  for (const link of getElements<HTMLAnchorElement>(document, "a[href]:not(svg *), link[href]")) {
    const url = new URL(link.href, location.href);
    if (url.protocol !== "file:" || !url.pathname.endsWith("/")) continue;
    url.pathname += "index.html";
    link.href = url.href;
  }
}

/** On disk no server maps a directory's URL to its index.html, so each link must name that file. */
export function initializeDiskLinks(): void {
  if (!isOpenedFromDisk()) return;
  appendIndexFileNames();
  const observer = new MutationObserver(appendIndexFileNames);
  observer.observe(document.body, { childList: true, subtree: true });
}
