import { initializeFeatures } from "../core/failure.ts";
import { initializeWorksheet } from "../worksheet/index.ts";

initializeFeatures(initializeWorksheet);
