import { createElement } from "./dom.ts";

const URL_LIFETIME_MS = 60_000;

export function downloadText(text: string, fileName: string, mediaType: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: mediaType }));
  createElement("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}
