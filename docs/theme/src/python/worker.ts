/** The worker's message loop. */
import { convertToFailure } from "./errors.ts";
import type { Interpreter } from "./interpreter.ts";
import type { WorkerRequest, WorkerResponse } from "./protocol.ts";
import { startInterpreter } from "./startup.ts";

export function initializePythonWorker(): void {
  const send = (response: WorkerResponse) => postMessage(response);
  let interpreter: Interpreter | undefined;

  async function handleRequest(request: WorkerRequest): Promise<WorkerResponse> {
    if (request.type === "start") {
      interpreter = await startInterpreter(request.files);
      return { type: "started" };
    }
    if (!interpreter) throw new Error("A call arrived before the interpreter started");
    const result = interpreter.call(request.call, (text) => send({ type: "output", text }));
    return { type: "returned", result };
  }

  function reportFailure(error: unknown): void {
    const { kind, message } = convertToFailure(error, interpreter ? "crashed" : "startup");
    send({ type: "failed", kind, message });
  }

  addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
    handleRequest(data).then(send, reportFailure);
  });
  // Pyodide does not await every promise of its startup.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (!interpreter) reportFailure(reason);
  });
}
