import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { PythonClient, STARTUP_TIMEOUT_MS, type WorkerPort } from "./client.ts";
import type { WorkerRequest, WorkerResponse } from "./protocol.ts";

class FakeWorker implements WorkerPort {
  readonly requests: WorkerRequest[] = [];
  isTerminated = false;
  onmessage: ((event: MessageEvent) => void) | null = null;
  onerror = null;

  postMessage(request: WorkerRequest): void {
    this.requests.push(request);
  }

  terminate(): void {
    this.isTerminated = true;
  }

  respond(data: WorkerResponse): void {
    this.onmessage?.(new MessageEvent("message", { data }));
  }
}

function createClient() {
  const workers: FakeWorker[] = [];
  const client = new PythonClient({ download: () => Promise.resolve(new Map()) }, () => {
    const worker = new FakeWorker();
    workers.push(worker);
    return worker;
  });
  async function waitForWorker(index: number): Promise<FakeWorker> {
    await setImmediate();
    assert.equal(workers.length, index + 1);
    return workers[index]!;
  }
  return { client, waitForWorker };
}

const createCall = (argument: number) => ({ target: "module.function", argument });

test("a call reports its status and output, and returns its value", async () => {
  const { client, waitForWorker } = createClient();
  const events: string[] = [];
  const result = client.call(createCall(1), {
    onStatus: ({ phase }) => events.push(phase),
    onOutput: (text) => events.push(text),
  });
  const worker = await waitForWorker(0);
  worker.respond({ type: "started" });
  worker.respond({ type: "output", text: "text" });
  worker.respond({ type: "returned", result: { value: 7, isReusable: true } });
  assert.equal(await result, 7);
  assert.deepEqual(events, ["starting", "running", "text"]);
  assert.equal(worker.isTerminated, false);
});

test("a call during startup replaces the waiting call, and keeps the worker", async () => {
  const { client, waitForWorker } = createClient();
  const first = client.call(createCall(1));
  const worker = await waitForWorker(0);
  void client.call(createCall(2));
  await assert.rejects(first, { kind: "stopped" });
  worker.respond({ type: "started" });
  assert.deepEqual(worker.requests.slice(1), [{ type: "call", call: createCall(2) }]);
});

test("a call during a run terminates that run's worker", async () => {
  const { client, waitForWorker } = createClient();
  const first = client.call(createCall(1));
  const worker = await waitForWorker(0);
  worker.respond({ type: "started" });
  const second = client.start();
  await assert.rejects(first, { kind: "stopped" });
  assert.equal(worker.isTerminated, true);
  (await waitForWorker(1)).respond({ type: "started" });
  await second;
});

test("a worker that is not reusable is terminated after its result", async () => {
  const { client, waitForWorker } = createClient();
  const result = client.call(createCall(1));
  const worker = await waitForWorker(0);
  worker.respond({ type: "started" });
  worker.respond({ type: "returned", result: { value: 7, isReusable: false } });
  assert.equal(await result, 7);
  assert.equal(worker.isTerminated, true);
});

test("a startup that never ends times out", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { client, waitForWorker } = createClient();
  const result = client.start();
  await waitForWorker(0);
  context.mock.timers.tick(STARTUP_TIMEOUT_MS);
  await assert.rejects(result, { kind: "startup" });
});
