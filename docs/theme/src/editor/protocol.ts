/** The data that the build writes for a listing, and the interface of assets/python/runner.py. */
import type { RuntimeManifest } from "../python/index.ts";

export type Section = "before" | "code" | "after";

/** A hidden statement that is visible in the earlier listing `key`, and sets `names`. */
export interface SharedStatement {
  key: string;
  section: Section;
  line: number;
  names: string[];
  isSameScript: boolean;
}

export interface ListingSource extends Record<Section, string> {
  key: string;
  shared: SharedStatement[];
}

export interface Program extends Omit<ListingSource, "key"> {
  /** The modules that the original code imports. */
  imports: string[];
  runtime: RuntimeManifest;
  /** A task's calls, with their expected results. */
  cases?: [call: string, expected: unknown][];
  /** Translations of the printed lines. */
  catalogue?: Record<string, string | null>;
}

export interface RunRequest extends Pick<Program, "cases" | "catalogue"> {
  listing: ListingSource;
  /** The edited earlier listings that it uses, each after those that it uses itself. */
  dependencies: ListingSource[];
}

export interface ErrorDescription {
  type: string;
  message: string;
  location?: { key: string; section: Section; line: number; source: string };
}

export type RunResult = { isOutputTruncated: boolean; call?: string; callOutput?: string } & (
  | { status: "finished"; gloss: string }
  | { status: "passed"; caseCount: number }
  | { status: "mismatch"; call: string; actual: string; expected: string; isRounded: boolean }
  | { status: "error"; error: ErrorDescription }
);
