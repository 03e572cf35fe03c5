/** Loaded by pages with "Edit and run" listings or tasks. */
import { initializeFeatures } from "../core/failure.ts";
import { initializeEditor } from "../editor/index.ts";
import { hasProgress } from "../progress/browser.ts";

if (hasProgress()) initializeFeatures(initializeEditor);
