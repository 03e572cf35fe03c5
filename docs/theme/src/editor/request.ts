/** Builds the call that runs a listing together with the reader's edits to earlier listings. */
import type { FunctionCall } from "../python/protocol.ts";
import type { ListingSource, Program, RunRequest } from "./protocol.ts";

export const MAX_CODE_LENGTH = 50_000;

/** The modules of assets/python/ that `runner` needs. */
export const RUNNER_MODULES = [
  "runner",
  "execution",
  "grading",
  "integer_overflow",
  "output_stream",
  "source_parser",
  "translation",
];

/** NumPy imports these on first use. Linking an extension during a run would cost a restart. */
const NUMPY_MODULES = ["integer_overflow", "numpy.fft", "numpy.ma", "numpy.random"];

export interface EditableListing {
  readonly key: string;
  /** The keys of the earlier listings whose statements it uses. */
  readonly dependencyKeys: readonly string[];
  /** Returns `undefined` if the code is the original. */
  getEditedCode(): string | undefined;
  loadProgram(): Promise<Program>;
}

/** Returns the edited listings that affect `listing`, in the page order that `listings` has. */
export function findEditedDependencies<T extends EditableListing>(
  listing: T,
  listings: readonly T[],
): T[] {
  const requiredKeys = new Set(listing.dependencyKeys);
  const dependencies: T[] = [];
  for (const earlier of listings.slice(0, listings.indexOf(listing)).toReversed()) {
    if (earlier.getEditedCode() === undefined || !requiredKeys.delete(earlier.key)) continue;
    dependencies.unshift(earlier);
    for (const key of earlier.dependencyKeys) requiredKeys.add(key);
  }
  return dependencies;
}

async function loadSource(listing: EditableListing): Promise<ListingSource> {
  const editedCode = listing.getEditedCode();
  const { before, code, after, shared } = await listing.loadProgram();
  return { key: listing.key, before, code: editedCode ?? code, after, shared };
}

export async function createRunCall(
  listing: EditableListing,
  dependencies: readonly EditableListing[],
): Promise<FunctionCall> {
  const [source, dependencySources, program] = await Promise.all([
    loadSource(listing),
    Promise.all(dependencies.map(loadSource)),
    listing.loadProgram(),
  ]);
  const request: RunRequest = {
    listing: source,
    dependencies: dependencySources,
    cases: program.cases,
    catalogue: program.catalogue,
  };
  const usesNumpy = [source, ...dependencySources].some(({ before, code, after }) =>
    [before, code, after].some((section) => section.includes("numpy")),
  );
  return {
    target: "runner.run_listing",
    argument: request,
    preload: [...program.imports, ...(usesNumpy ? NUMPY_MODULES : [])],
  };
}
