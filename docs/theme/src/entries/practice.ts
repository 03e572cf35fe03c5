import { initializeFeatures } from "../core/failure.ts";
import { initializePractice } from "../practice/index.ts";
import { hasProgress } from "../progress/browser.ts";

if (hasProgress()) initializeFeatures(initializePractice);
