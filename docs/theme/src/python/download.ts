/** Downloads and decompresses the runtime's files, and reports the progress. */
import { PythonFailure } from "./errors.ts";
import type { RuntimeFiles } from "./protocol.ts";

const STALL_TIMEOUT_MS = 60_000;
const GZIP_SIGNATURE = [0x1f, 0x8b];

/** A gzip file that the build published. Both sizes are in bytes. */
export interface CompressedFile {
  url: string;
  size: number;
  uncompressedSize: number;
}

/** What `publish_runtime` in the build describes, by file name. */
export type RuntimeManifest = Readonly<Record<string, CompressedFile>>;

export interface DownloadProgress {
  loadedBytes: number;
  totalBytes: number;
}

async function isGzip(blob: Blob): Promise<boolean> {
  const bytes = new Uint8Array(await blob.slice(0, GZIP_SIGNATURE.length).arrayBuffer());
  return GZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
}

/** If the host sent `Content-Encoding: gzip`, the browser has already decompressed `blob`. */
async function decompress(blob: Blob): Promise<Blob> {
  if (!(await isGzip(blob))) return blob;
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function fetchResponse(url: string, options: RequestInit): Promise<Response> {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

async function downloadCompressedFile(
  file: CompressedFile,
  options: RequestInit,
  onProgress: (loadedBytes: number) => void,
): Promise<Blob> {
  const response = await fetchResponse(file.url, options);
  let receivedBytes = 0;
  let expectedBytes: number | undefined;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      expectedBytes ??= chunk[0] === GZIP_SIGNATURE[0] ? file.size : file.uncompressedSize;
      receivedBytes += chunk.length;
      onProgress(Math.min(receivedBytes / expectedBytes, 1) * file.size);
      controller.enqueue(chunk);
    },
  });
  const blob = await decompress(await new Response(response.body?.pipeThrough(counter)).blob());
  if (blob.size !== file.uncompressedSize) {
    throw new Error(`expected ${file.uncompressedSize} bytes, got ${blob.size}`);
  }
  return blob;
}

async function downloadModule(url: string, signal: AbortSignal): Promise<Blob> {
  // A module's URL has no version, so a cached copy may not match this script.
  const blob = await (await fetchResponse(url, { signal, cache: "no-cache" })).blob();
  if (/^\s*</.test(await blob.text())) throw new Error("expected Python, got HTML");
  return blob;
}

export class RuntimeDownloader {
  readonly #manifest: RuntimeManifest;
  readonly #moduleUrls: readonly string[];
  /** Kept, so that neither a retry nor a new worker downloads a file again. */
  readonly #files = new Map<string, Blob>();
  readonly #failedNames = new Set<string>();

  constructor(manifest: RuntimeManifest, moduleUrls: readonly string[]) {
    this.#manifest = manifest;
    this.#moduleUrls = moduleUrls;
  }

  /** Rejects with a `PythonFailure` that names the file. */
  async download(
    stopSignal: AbortSignal,
    onProgress: (progress: DownloadProgress) => void,
  ): Promise<RuntimeFiles> {
    const controller = new AbortController();
    const abort = () => controller.abort();
    stopSignal.addEventListener("abort", abort);
    let stallTimer: ReturnType<typeof setTimeout> | undefined;
    const loadedBytesByName = new Map<string, number>();

    const reportProgress = () => {
      clearTimeout(stallTimer);
      if (controller.signal.aborted) return;
      const timeoutError = new Error(`no data for ${STALL_TIMEOUT_MS / 1000} s`);
      stallTimer = setTimeout(() => controller.abort(timeoutError), STALL_TIMEOUT_MS);
      const progress = { loadedBytes: 0, totalBytes: 0 };
      for (const [name, { size }] of Object.entries(this.#manifest)) {
        progress.loadedBytes += this.#files.has(name) ? size : (loadedBytesByName.get(name) ?? 0);
        progress.totalBytes += size;
      }
      onProgress(progress);
    };

    reportProgress();
    const { signal } = controller;
    const downloads = Object.entries(this.#manifest).map(([name, file]) =>
      this.#downloadOnce(name, () => {
        // The HTTP cache may hold the invalid response of the previous attempt.
        const cache = this.#failedNames.has(name) ? "reload" : "default";
        return downloadCompressedFile(file, { signal, cache }, (loadedBytes) => {
          loadedBytesByName.set(name, loadedBytes);
          reportProgress();
        });
      }),
    );
    const moduleDownloads = this.#moduleUrls.map((url) =>
      this.#downloadOnce(url.slice(url.lastIndexOf("/") + 1), () => downloadModule(url, signal)),
    );
    try {
      await Promise.all([...downloads, ...moduleDownloads]);
      return this.#files;
    } finally {
      abort();
      clearTimeout(stallTimer);
      stopSignal.removeEventListener("abort", abort);
    }
  }

  async #downloadOnce(name: string, download: () => Promise<Blob>): Promise<void> {
    if (this.#files.has(name)) return;
    try {
      this.#files.set(name, await download());
    } catch (error) {
      this.#failedNames.add(name);
      const cause = error instanceof Error ? error.message : String(error);
      throw new PythonFailure("download", `${name}: ${cause}`);
    }
  }
}
