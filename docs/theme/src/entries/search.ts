import { exportToLoader } from "../core/loader.ts";
import { connectResults } from "../search/results.ts";

exportToLoader(connectResults);
