/** Calls Python functions in a worker, one at a time. It knows nothing of the editor or the DOM. */
import type { DownloadProgress, RuntimeDownloader } from "./download.ts";
import { convertToFailure, PythonFailure } from "./errors.ts";
import type { FunctionCall, WorkerRequest, WorkerResponse } from "./protocol.ts";

/** A last resort for a startup that neither finishes nor fails. A slow phone needs far less. */
export const STARTUP_TIMEOUT_MS = 120_000;

export type Status =
  ({ phase: "downloading" } & DownloadProgress) | { phase: "starting" } | { phase: "running" };

export interface Listeners {
  onStatus?: (status: Status) => void;
  onOutput?: (text: string) => void;
}

export type WorkerPort = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

interface Task extends Listeners {
  call?: FunctionCall;
  resolve: (value: unknown) => void;
  reject: (failure: PythonFailure) => void;
}

export class PythonClient {
  readonly #downloader: Pick<RuntimeDownloader, "download">;
  readonly #createWorker: () => WorkerPort;
  #state: Status | { phase: "stopped" | "ready" } = { phase: "stopped" };
  #task?: Task;
  #worker?: WorkerPort;
  #downloadController?: AbortController;
  #startupTimer?: ReturnType<typeof setTimeout>;

  constructor(downloader: Pick<RuntimeDownloader, "download">, createWorker: () => WorkerPort) {
    this.#downloader = downloader;
    this.#createWorker = createWorker;
  }

  /**
   * Returns the function's result, or rejects with a `PythonFailure`. It stops any earlier call,
   * but not a download or startup in progress. No call can affect a later one.
   */
  call<T>(call: FunctionCall, listeners: Listeners = {}): Promise<T> {
    return this.#submit(call, listeners) as Promise<T>;
  }

  /** Downloads and starts Python ahead of the first call. It stops and rejects as `call` does. */
  async start(listeners: Listeners = {}): Promise<void> {
    await this.#submit(undefined, listeners);
  }

  /** Ends the current call, download or startup. */
  stop(): void {
    if (this.#task) this.#fail(new PythonFailure("stopped"));
  }

  #submit(call: FunctionCall | undefined, listeners: Listeners): Promise<unknown> {
    if (this.#state.phase === "running") this.stop();
    else this.#task?.reject(new PythonFailure("stopped"));
    return new Promise((resolve, reject) => {
      const task = (this.#task = { ...listeners, call, resolve, reject });
      const state = this.#state;
      if (state.phase === "stopped") void this.#startWorker();
      else if (state.phase === "ready") this.#runTask();
      else task.onStatus?.(state as Status);
    });
  }

  #setStatus(status: Status): void {
    this.#state = status;
    this.#task?.onStatus?.(status);
  }

  #send(request: WorkerRequest): void {
    this.#worker?.postMessage(request);
  }

  async #startWorker(): Promise<void> {
    const { signal } = (this.#downloadController = new AbortController());
    this.#state = { phase: "starting" };
    try {
      const files = await this.#downloader.download(signal, (progress) => {
        const isComplete = progress.loadedBytes >= progress.totalBytes;
        this.#setStatus(
          isComplete ? { phase: "starting" } : { phase: "downloading", ...progress },
        );
      });
      if (signal.aborted) return;
      this.#setStatus({ phase: "starting" });
      const worker = (this.#worker = this.#createWorker());
      worker.onmessage = ({ data }: MessageEvent<WorkerResponse>) => this.#handleResponse(data);
      worker.onerror = (event) => {
        event.preventDefault();
        const kind = this.#state.phase === "starting" ? "worker" : "crashed";
        this.#fail(new PythonFailure(kind, event.message));
      };
      this.#startupTimer = setTimeout(() => {
        this.#fail(new PythonFailure("startup", `timeout after ${STARTUP_TIMEOUT_MS / 1000} s`));
      }, STARTUP_TIMEOUT_MS);
      this.#send({ type: "start", files });
    } catch (error) {
      if (!signal.aborted) this.#fail(convertToFailure(error, "worker"));
    }
  }

  #runTask(): void {
    const call = this.#task?.call;
    if (!call) return this.#finishTask(undefined);
    this.#setStatus({ phase: "running" });
    this.#send({ type: "call", call });
  }

  #handleResponse(response: WorkerResponse): void {
    switch (response.type) {
      case "started":
        clearTimeout(this.#startupTimer);
        return this.#runTask();
      case "output":
        return this.#task?.onOutput?.(response.text);
      case "returned":
        this.#finishTask(response.result.value);
        if (!response.result.isReusable) this.#discardWorker();
        return;
      case "failed":
        return this.#fail(new PythonFailure(response.kind, response.message));
    }
  }

  #finishTask(value: unknown): void {
    this.#state = { phase: "ready" };
    this.#task?.resolve(value);
    this.#task = undefined;
  }

  #fail(failure: PythonFailure): void {
    this.#discardWorker();
    this.#task?.reject(failure);
    this.#task = undefined;
  }

  #discardWorker(): void {
    clearTimeout(this.#startupTimer);
    this.#downloadController?.abort();
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.#state = { phase: "stopped" };
  }
}
