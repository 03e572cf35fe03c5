import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { gzipSync } from "node:zlib";
import { type DownloadProgress, RuntimeDownloader } from "./download.ts";

const CONTENT = "content ".repeat(100);
const COMPRESSED = new Uint8Array(gzipSync(CONTENT));
const FILE = { url: "a.bin", size: COMPRESSED.length, uncompressedSize: CONTENT.length };

/** Returns a downloader for the file "a", whose requests get `responses` in order. */
function createDownloader(context: TestContext, ...responses: Response[]) {
  const fetch = context.mock.method(globalThis, "fetch", () => Promise.resolve(responses.shift()));
  const downloader = new RuntimeDownloader({ a: FILE }, []);
  const progress: DownloadProgress[] = [];
  const download = async () => {
    const { signal } = new AbortController();
    return (await downloader.download(signal, (each) => progress.push(each))).get("a")?.text();
  };
  return { download, progress, fetch };
}

test("a gzip file is decompressed, and downloaded only once", async (context) => {
  const { download, fetch } = createDownloader(context, new Response(COMPRESSED));
  assert.equal(await download(), CONTENT);
  assert.equal(await download(), CONTENT);
  assert.equal(fetch.mock.callCount(), 1);
});

test("a file that the browser decoded is not decompressed again", async (context) => {
  const halves = [CONTENT.slice(0, 400), CONTENT.slice(400)];
  const body = new ReadableStream({
    start(controller) {
      for (const half of halves) controller.enqueue(new TextEncoder().encode(half));
      controller.close();
    },
  });
  const { download, progress } = createDownloader(context, new Response(body));
  assert.equal(await download(), CONTENT);
  const fractions = progress.map(({ loadedBytes, totalBytes }) => loadedBytes / totalBytes);
  assert.deepEqual(fractions, [0, 0.5, 1]);
});

test("an HTTP error names the file and the status", async (context) => {
  const { download } = createDownloader(context, new Response("", { status: 404 }));
  await assert.rejects(download(), { kind: "download", message: "a: HTTP 404" });
});

test("a captive portal's page is rejected, and the retry bypasses the cache", async (context) => {
  const responses = [new Response("<html>"), new Response(COMPRESSED)];
  const { download, fetch } = createDownloader(context, ...responses);
  await assert.rejects(download(), { message: "a: expected 800 bytes, got 6" });
  assert.equal(await download(), CONTENT);
  assert.equal(fetch.mock.calls[1]?.arguments[1]?.cache, "reload");
});

test("a stalled download times out", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(globalThis, "fetch", (_: string, { signal }: { signal: AbortSignal }) => {
    return new Promise((_, reject) => (signal.onabort = () => reject(signal.reason as Error)));
  });
  const downloader = new RuntimeDownloader({ a: FILE }, []);
  const download = downloader.download(new AbortController().signal, () => {});
  context.mock.timers.tick(60_000);
  await assert.rejects(download, { kind: "download", message: "a: no data for 60 s" });
});
