/**
 * Bundles the theme with esbuild.
 *
 *   src/entries/NAME.ts -> OUTPUT_DIRECTORY/assets/NAME.js, which the site publishes
 *   src/inline/NAME.ts  -> OUTPUT_DIRECTORY/inline/NAME.js, which templates inline
 *   styles/NAME.css     -> OUTPUT_DIRECTORY/styles/NAME.css, which templates inline
 *
 * With NAMEs, only those entries are bundled, directly into OUTPUT_DIRECTORY.
 */
import type * as Esbuild from "esbuild";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

const USAGE = "Usage: node bundle.ts [--packages=NODE_MODULES] OUTPUT_DIRECTORY [NAME...]";
const PROJECT_ROOT = resolve(import.meta.dirname, "../..");

const { values, positionals } = parseArgs({
  options: { packages: { type: "string", default: join(PROJECT_ROOT, "node_modules") } },
  allowPositionals: true,
});
const [outputDirectory, ...names] = positionals;
if (!outputDirectory) throw new Error(USAGE);
const packages = resolve(values.packages);
const esbuild = createRequire(import.meta.url)(join(packages, "esbuild")) as typeof Esbuild;

/** Resolves the theme's package imports in `packages`, which may be far from the sources. */
const resolvePackages: Esbuild.Plugin = {
  name: "resolve-packages",
  setup(build) {
    build.onResolve({ filter: /^[@\w]/ }, ({ path, kind, resolveDir }) =>
      kind === "entry-point" || resolveDir.includes("node_modules")
        ? undefined
        : build.resolve(path, { kind, resolveDir: packages }),
    );
  },
};

const commonOptions = {
  absWorkingDir: PROJECT_ROOT,
  minify: true,
  logLevel: "error",
  tsconfigRaw: { compilerOptions: { strict: true } }, // the wheel has no tsconfig.json
} satisfies Esbuild.BuildOptions;

const toEntryPoint = (pattern: string) => `./docs/theme/${pattern}`;

function bundleScripts(patterns: string[], outdir: string): Promise<unknown> {
  return esbuild.build({
    ...commonOptions,
    entryPoints: patterns.map(toEntryPoint),
    outdir,
    bundle: true,
    format: "iife", // a page opened from disk cannot load module scripts
    target: "es2022",
    plugins: [resolvePackages],
  });
}

function minifyStyles(outdir: string): Promise<unknown> {
  return esbuild.build({
    ...commonOptions,
    entryPoints: [toEntryPoint("styles/*.css")],
    outdir,
    // Merging declarations would drop those that are fallbacks for older browsers.
    minify: false,
    minifyWhitespace: true,
    charset: "utf8",
  });
}

const builds = names.length
  ? [
      bundleScripts(
        names.map((name) => `src/entries/${name}.ts`),
        resolve(outputDirectory),
      ),
    ]
  : [
      bundleScripts(["src/entries/*.ts"], resolve(outputDirectory, "assets")),
      bundleScripts(["src/inline/*.ts"], resolve(outputDirectory, "inline")),
      minifyStyles(resolve(outputDirectory, "styles")),
    ];
// esbuild prints its own errors.
const results = await Promise.allSettled(builds);
if (results.some(({ status }) => status === "rejected")) process.exitCode = 1;
