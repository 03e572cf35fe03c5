/** The ways in which a call can fail, other than by an exception that the Python code handles. */
export type FailureKind =
  | "stopped" // by `stop`, or by a later call
  | "download" // a file did not arrive, or is not the expected file
  | "worker" // the worker's script did not load
  | "webassembly" // WebAssembly is disabled, or forbidden by a Content-Security-Policy
  | "startup"
  | "crashed";

export class PythonFailure extends Error {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, message = "") {
    super(message);
    this.kind = kind;
  }
}

/** Returns `error` if it is already classified, and otherwise a failure of `defaultKind`. */
export function convertToFailure(error: unknown, defaultKind: FailureKind): PythonFailure {
  if (error instanceof PythonFailure) return error;
  return new PythonFailure(defaultKind, error instanceof Error ? error.message : String(error));
}
