/**
 * Isolates calls from one another. All of Python's state, including that of its modules and of
 * NumPy's C code, is in the WebAssembly memory, which is restored from a snapshot after each call.
 * That takes milliseconds, where starting a new interpreter takes seconds.
 */
import type { PyodideAPI } from "pyodide";
import type { CallResult, FunctionCall } from "./protocol.ts";

/** WebAssembly memory cannot shrink, so only replacing the interpreter releases it. */
const MAX_RETAINED_BYTES = 512 * 2 ** 20;

type OutputListener = (text: string) => void;

/** The functions of assets/python/bridge.py. */
interface Bridge {
  preload_modules: (namesJson: string) => boolean;
  call_function: (target: string, argumentJson: string, onOutput: OutputListener) => string;
}

interface PyodideInternals {
  /** Public, but typed only by the package @types/emscripten. */
  FS: { writeFile(path: string, text: string): void };
  /** Pyodide has no public accessor for its memory. */
  _module: { HEAPU8: Uint8Array };
}

export class Interpreter {
  readonly #internals: PyodideInternals;
  readonly #bridge: Bridge;
  #snapshot: Uint8Array;

  /** `modules` has the source of each Python module by file name, and must include bridge.py. */
  constructor(pyodide: PyodideAPI, modules: ReadonlyMap<string, string>) {
    this.#internals = pyodide as unknown as PyodideInternals;
    const directory = getPackageDirectory(pyodide);
    for (const [name, source] of modules)
      this.#internals.FS.writeFile(`${directory}/${name}`, source);
    // A proxy that is created after the snapshot would point to freed memory, so create these now.
    const { preload_modules, call_function } = pyodide.pyimport("bridge") as Bridge;
    this.#bridge = { preload_modules, call_function };
    this.#snapshot = this.#memory.slice();
  }

  /** A view that is replaced whenever the memory grows. */
  get #memory(): Uint8Array {
    return this.#internals._module.HEAPU8;
  }

  /** If this throws, or the result is not reusable, the interpreter must not be called again. */
  call({ target, argument, preload = [] }: FunctionCall, onOutput: OutputListener): CallResult {
    const moduleName = target.slice(0, target.lastIndexOf("."));
    if (this.#bridge.preload_modules(JSON.stringify([moduleName, ...preload]))) {
      this.#snapshot = this.#memory.slice();
    }
    const resultJson = this.#bridge.call_function(target, JSON.stringify(argument), onOutput);
    const { value, isReusable } = JSON.parse(resultJson) as CallResult;
    if (!isReusable || this.#memory.length > MAX_RETAINED_BYTES) {
      return { value, isReusable: false };
    }
    this.#memory.set(this.#snapshot);
    this.#memory.fill(0, this.#snapshot.length);
    return { value, isReusable };
  }
}

export function getPackageDirectory(pyodide: PyodideAPI): string {
  return pyodide.runPython("import site; site.getsitepackages()[0]") as string;
}
