import assert from "node:assert/strict";
import { test } from "node:test";
import type { RunRequest } from "./protocol.ts";
import { createRunCall, type EditableListing, findEditedDependencies } from "./request.ts";

function createListing(key: string, dependencyKeys: string[], editedCode?: string) {
  const program = { before: "", code: "x = 1", after: "", shared: [], imports: [], runtime: {} };
  return {
    key,
    dependencyKeys,
    getEditedCode: () => editedCode,
    loadProgram: () => Promise.resolve(program),
  } satisfies EditableListing;
}

function findKeys(...listings: EditableListing[]): string[] {
  return findEditedDependencies(listings.at(-1)!, listings).map(({ key }) => key);
}

test("only the listings that are both used and edited are dependencies", () => {
  const earlier = [createListing("a", [], ""), createListing("b", []), createListing("c", [], "")];
  assert.deepEqual(findKeys(...earlier, createListing("d", ["a", "b"])), ["a"]);
});

test("an edited dependency brings its own dependencies, in page order", () => {
  const earlier = [createListing("a", [], "x = 2"), createListing("b", ["a"], "y = x")];
  assert.deepEqual(findKeys(...earlier, createListing("c", ["b"])), ["a", "b"]);
});

test("a request has the edited code, even if that is empty, and otherwise the original", async () => {
  const call = await createRunCall(createListing("b", ["a"]), [createListing("a", [], "")]);
  const { listing, dependencies } = call.argument as RunRequest;
  assert.deepEqual([listing.code, dependencies[0]?.code], ["x = 1", ""]);
});

test("NumPy is preloaded only for code that mentions it", async () => {
  const preloadsNumpy = async (code: string) =>
    (await createRunCall(createListing("a", [], code), [])).preload?.includes("numpy.random");
  assert.equal(await preloadsNumpy("import math"), false);
  assert.equal(await preloadsNumpy("import numpy as np"), true);
});
