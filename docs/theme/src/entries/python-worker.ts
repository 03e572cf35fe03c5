import { initializePythonWorker } from "../python/worker.ts";

initializePythonWorker();
