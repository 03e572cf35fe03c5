/**
 * The practice history of one kind of problem. It is a grow-only counter: each device counts its
 * own attempts, so merging adds different devices and is idempotent for the same device.
 */

const RECENT_ATTEMPT_COUNT = 3;

export interface AttemptSummary {
  /** The number of problems tried. */
  seen: number;
  /** The latest results, oldest first: "1" for correct and "0" for incorrect. */
  recent: string;
}

export interface DeviceHistory extends AttemptSummary {
  /** The time of the latest attempt, in milliseconds since 1970. */
  at: number;
}

/** Histories by device ID. */
export type PracticeHistory = Readonly<Record<string, DeviceHistory>>;

export function summarizeHistory(history: PracticeHistory = {}): AttemptSummary {
  const devices = Object.values(history).sort((first, second) => first.at - second.at);
  const results = devices.map((device) => device.recent).join("");
  return {
    seen: devices.reduce((total, device) => total + device.seen, 0),
    recent: results.slice(-RECENT_ATTEMPT_COUNT),
  };
}

export function addAttempt(
  history: PracticeHistory,
  deviceId: string,
  isCorrect: boolean,
  at: number,
): PracticeHistory {
  const seen = (history[deviceId]?.seen ?? 0) + 1;
  const results = summarizeHistory(history).recent + (isCorrect ? "1" : "0");
  return { ...history, [deviceId]: { seen, recent: results.slice(-RECENT_ATTEMPT_COUNT), at } };
}

/** The prefix of the IDs that are inferred for version 1, which did not record the device. */
export const INFERRED_ID_PREFIX = "v1:";
/** The prefix of those that identify only one record, because nothing identified its device. */
export const RECORD_ID_PREFIX = "v1:record:";

export function mergeHistories(local: PracticeHistory, other: PracticeHistory): PracticeHistory {
  const merged = new Map(Object.entries(local));
  for (const [id, device] of Object.entries(other)) {
    // One version 1 record can arrive under two inferred IDs, and must count once.
    const [duplicateId] =
      [...merged].find(
        ([knownId, known]) =>
          [id, knownId].every((each) => each.startsWith(INFERRED_ID_PREFIX)) &&
          known.at === device.at &&
          known.seen === device.seen &&
          known.recent === device.recent,
      ) ?? [];
    if (duplicateId?.startsWith(RECORD_ID_PREFIX)) merged.delete(duplicateId);
    else if (duplicateId) continue;
    if (device.seen > (merged.get(id)?.seen ?? -1)) merged.set(id, device);
  }
  return Object.fromEntries(merged);
}
