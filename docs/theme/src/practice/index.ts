import { getElements } from "../core/dom.ts";
import { initializeRecord } from "./record.ts";
import { initializeReview } from "./review.ts";

export function initializePractice(): void {
  getElements(document, ".review").forEach(initializeReview);
  getElements(document, ".record").forEach(initializeRecord);
}
