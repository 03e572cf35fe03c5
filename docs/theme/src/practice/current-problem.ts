/** The problem in hand, which is stored so that it survives a reload, Back or a language switch. */
import { isRecord, parseJson } from "../progress/entries.ts";

export interface CurrentProblem {
  kind: string;
  /** Modulo the number of variants, the index of the variant. */
  sequenceNumber: number;
  /** Whether the first attempt has been counted. */
  isTried: boolean;
  /** The text in each answer field. */
  answers: string[];
}

export function parseCurrentProblem(text: string | undefined): CurrentProblem | undefined {
  const value = parseJson(text ?? null);
  if (!isRecord(value)) return undefined;
  const { kind, sequenceNumber, isTried, answers } = value;
  if (typeof kind !== "string" || typeof sequenceNumber !== "number") return undefined;
  if (!Number.isInteger(sequenceNumber) || sequenceNumber < 0) return undefined;
  if (!Array.isArray(answers)) return undefined;
  return { kind, sequenceNumber, isTried: isTried === true, answers: answers.map(String) };
}
