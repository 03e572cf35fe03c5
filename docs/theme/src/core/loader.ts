/** Loads data and code on demand through script elements: a page on disk can neither fetch nor import. */
import { resolveSiteUrl } from "./page.ts";

const TIMEOUT_MS = 20_000;

type DataScript = HTMLScriptElement & { data?: unknown };

const requests = new Map<string, Promise<unknown>>();
let timeoutCount = 0;

/** Called at the top level of an entry point: makes `value` the result of `loadScript`. */
export function exportToLoader(value: unknown): void {
  (document.currentScript as DataScript).data = value;
}

async function requestScript(url: string): Promise<unknown> {
  const script: DataScript = document.createElement("script");
  // After a timeout a retry needs a new URL, or the browser would wait for the stalled request.
  script.src = timeoutCount ? `${url}?${timeoutCount}` : url;
  const outcome = await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    setTimeout(resolve, TIMEOUT_MS, "timeout");
    document.head.append(script);
  });
  // A load event is no proof of success: a captive portal answers with its own page.
  if (script.data !== undefined) return script.data;
  requests.delete(url);
  if (outcome === "timeout") timeoutCount += 1;
  throw new Error(`${url} did not load`);
}

/**
 * Returns the value that the script at `path` exports. A relative `path` starts at this language's
 * home page. A success is cached; after a failure, the next call makes a new request.
 */
export function loadScript<T>(path: string | URL): Promise<T> {
  const url = resolveSiteUrl(String(path)).href;
  const request = requests.get(url) ?? requestScript(url);
  requests.set(url, request);
  return request as Promise<T>;
}
