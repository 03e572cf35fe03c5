/** The messages between `client.ts` and `worker.ts`. The worker replies to each request in order. */
import type { FailureKind } from "./errors.ts";

/** Pyodide's files, `numpy.zip` and the site's Python modules, by file name. */
export type RuntimeFiles = ReadonlyMap<string, Blob>;

export interface FunctionCall {
  /** "module.function". It is called with `argument` and a function that sends output. */
  target: string;
  /** Any JSON value. */
  argument: unknown;
  /** Trusted modules to import before the call, which then stay imported for later calls. */
  preload?: readonly string[];
}

export interface CallResult {
  value: unknown;
  /** False if the call changed state that the interpreter cannot restore. */
  isReusable: boolean;
}

export type WorkerRequest =
  { type: "start"; files: RuntimeFiles } | { type: "call"; call: FunctionCall };

export type WorkerResponse =
  | { type: "started" }
  | { type: "output"; text: string }
  | { type: "returned"; result: CallResult }
  | { type: "failed"; kind: FailureKind; message: string };
