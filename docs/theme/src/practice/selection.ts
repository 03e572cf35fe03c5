/** Chooses the next problem of the mixed review. */
import type { AttemptSummary } from "../progress/history.ts";

const UNTRIED_WEIGHT = 2;
const WEIGHT_PER_RECENT_MISS = 3;

export function computeWeight({ seen, recent }: AttemptSummary): number {
  const missCount = recent.replaceAll("1", "").length;
  return seen ? 1 + WEIGHT_PER_RECENT_MISS * missCount : UNTRIED_WEIGHT;
}

/**
 * Chooses among `kinds` in proportion to their weights, avoiding `previousKind` if there is
 * another. `random` is uniform on [0, 1).
 */
export function chooseKind(
  kinds: string[],
  previousKind: string | undefined,
  getSummary: (kind: string) => AttemptSummary,
  random: number,
): string | undefined {
  const candidates = kinds.length > 1 ? kinds.filter((kind) => kind !== previousKind) : kinds;
  const getWeight = (kind: string) => computeWeight(getSummary(kind));
  let remainder = random * candidates.reduce((total, kind) => total + getWeight(kind), 0);
  return candidates.find((kind) => (remainder -= getWeight(kind)) < 0);
}
