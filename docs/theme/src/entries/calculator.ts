/** Loaded by pages that have the calculator. */
import { initializeCalculator } from "../calculator/index.ts";
import { initializeFeatures } from "../core/failure.ts";

initializeFeatures(initializeCalculator);
