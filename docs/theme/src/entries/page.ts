/** Loaded by every page. */
import { initializeFeatures } from "../core/failure.ts";
import { initializeExplorers } from "../explorer/index.ts";
import { initializeFigureDownloads } from "../figures/index.ts";
import { initializeLayout } from "../layout/index.ts";
import { initializeProgress } from "../progress/index.ts";
import { initializeSearch } from "../search/index.ts";

initializeFeatures(
  initializeLayout,
  initializeSearch,
  initializeProgress,
  initializeExplorers,
  initializeFigureDownloads,
);
