/** Python in the page, for any feature. Nothing is downloaded before the client's first call. */
import { resolveSiteUrl } from "../core/page.ts";
import { PythonClient } from "./client.ts";
import { RuntimeDownloader, type RuntimeManifest } from "./download.ts";

export type { PythonClient, Status } from "./client.ts";
export type { RuntimeManifest } from "./download.ts";
export { PythonFailure } from "./errors.ts";

/** `moduleNames` are the modules in assets/python/ that the calls need, without ".py". */
export function createPythonClient(
  manifest: RuntimeManifest,
  moduleNames: readonly string[],
): PythonClient {
  const moduleUrls = ["bridge", ...moduleNames].map(
    (name) => resolveSiteUrl(`assets/python/${name}.py`).href,
  );
  return new PythonClient(
    new RuntimeDownloader(manifest, moduleUrls),
    // Pyodide refuses to start in a classic worker.
    () => new Worker(resolveSiteUrl("assets/python-worker.js"), { type: "module" }),
  );
}
