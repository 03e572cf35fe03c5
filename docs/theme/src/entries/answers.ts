/** Loaded by pages that have an answer box. */
import { initializeAnswers } from "../answers/index.ts";
import { initializeFeatures } from "../core/failure.ts";

initializeFeatures(initializeAnswers);
