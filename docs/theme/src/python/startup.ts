/** Starts Pyodide, inside a worker, from files that are already downloaded. */
import type { loadPyodide, PyodideAPI } from "pyodide";
import { convertToFailure } from "./errors.ts";
import { getPackageDirectory, Interpreter } from "./interpreter.ts";
import type { RuntimeFiles } from "./protocol.ts";

type PyodideOptions = NonNullable<Parameters<typeof loadPyodide>[0]>;

const EMPTY_WASM_MODULE = new Uint8Array([0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

function getFile(files: RuntimeFiles, name: string, type = ""): Blob {
  const blob = files.get(name);
  if (!blob) throw new Error(`The runtime has no file named ${name}`);
  return new Blob([blob], { type });
}

function importModule<T>(files: RuntimeFiles, name: string): Promise<T> {
  return import(URL.createObjectURL(getFile(files, name, "text/javascript"))) as Promise<T>;
}

async function checkWebAssembly(): Promise<void> {
  try {
    await WebAssembly.instantiate(EMPTY_WASM_MODULE);
  } catch (error) {
    throw convertToFailure(error, "webassembly");
  }
}

/** Returns a promise that rejects if instantiation fails. Pyodide only logs that, and then hangs. */
function observeInstantiation(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const instantiation = instantiateStreaming(...args);
      instantiation.catch(reject);
      return instantiation;
    };
  });
}

async function startPyodide(files: RuntimeFiles): Promise<PyodideAPI> {
  // Pyodide fetches its files by name, and has no option to supply its WebAssembly binary.
  self.fetch = (input) => {
    const url = input instanceof Request ? input.url : input.toString();
    const name = url.slice(url.lastIndexOf("/") + 1);
    return Promise.resolve(new Response(getFile(files, name, "application/wasm")));
  };
  const loader = await importModule<{ loadPyodide: typeof loadPyodide }>(files, "pyodide.mjs");
  const { default: createPyodideModule } = await importModule<{
    default: PyodideOptions["createPyodideModule"];
  }>(files, "pyodide.asm.mjs");
  return Promise.race([
    observeInstantiation(),
    loader.loadPyodide({ indexURL: "/", createPyodideModule, env: { PYTHONHASHSEED: "0" } }),
  ]);
}

export async function startInterpreter(files: RuntimeFiles): Promise<Interpreter> {
  await checkWebAssembly();
  const pyodide = await startPyodide(files);
  const numpyArchive = await getFile(files, "numpy.zip").arrayBuffer();
  pyodide.unpackArchive(numpyArchive, "zip", { extractDir: getPackageDirectory(pyodide) });
  const modules = new Map<string, string>();
  for (const [name, blob] of files) {
    if (name.endsWith(".py")) modules.set(name, await blob.text());
  }
  return new Interpreter(pyodide, modules);
}
