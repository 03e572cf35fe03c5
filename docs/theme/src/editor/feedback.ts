/** Describes a run's status and result in the reader's language. */
import type { Messages } from "../core/messages.ts";
import { formatTemplate, type TemplateValues } from "../core/template.ts";
import type { Status } from "../python/client.ts";
import type { PythonFailure } from "../python/errors.ts";
import type { ErrorDescription, RunResult } from "./protocol.ts";

const MAX_DETAIL_LENGTH = 300;

export interface Feedback {
  text: string;
  style?: "right" | "wrong" | "gloss";
}

function formatMessage(messages: Messages, key: string, values?: TemplateValues): string {
  const template = messages[key];
  if (template === undefined) throw new Error(`There is no message with the key "${key}"`);
  return formatTemplate(template, values);
}

function joinLines(lines: (string | undefined)[]): string {
  return lines.filter(Boolean).join("\n");
}

export function describeStatus(status: Status, messages: Messages): string {
  if (status.phase !== "downloading") return formatMessage(messages, `run_${status.phase}`);
  return formatMessage(messages, "run_loading", {
    loaded: (status.loadedBytes / 1e6).toFixed(1),
    size: (status.totalBytes / 1e6).toFixed(1),
  });
}

export function describeFailure({ kind, message }: PythonFailure, messages: Messages): Feedback {
  if (kind === "stopped") return { text: formatMessage(messages, "run_stopped") };
  const summary = formatMessage(messages, `run_failed_${kind}`);
  // A crash's message is a traceback through the runner, which would not help the reader.
  const detail = kind === "crashed" ? "" : message.slice(0, MAX_DETAIL_LENGTH);
  return { text: joinLines([summary, detail]), style: "wrong" };
}

function describeLocation({ location }: ErrorDescription, key: string, messages: Messages) {
  if (!location) return [];
  const { section, line, source } = location;
  const lines = location.key === key ? [] : [formatMessage(messages, "run_in_dependency")];
  if (section === "code") {
    lines.push(formatMessage(messages, "run_line", { line, source }));
  } else if (section === "after" && !source.startsWith("raise")) {
    lines.push(formatMessage(messages, "run_later_line", { source }));
  }
  return lines;
}

function describeError(error: ErrorDescription, key: string, messages: Messages): string {
  if (error.type === "OutputLimitExceeded") return formatMessage(messages, "run_output_limit");
  return joinLines([
    ...describeLocation(error, key, messages),
    error.type === "Int32OverflowError" ? undefined : error.message,
    messages[`run_${error.type}`],
  ]);
}

function describeOutcome(result: RunResult, key: string, messages: Messages): Feedback {
  switch (result.status) {
    case "finished":
      return { text: result.gloss, style: "gloss" };
    case "passed": {
      const text = formatMessage(messages, "run_passed", { count: result.caseCount });
      return { text: `✓ ${text}`, style: "right" };
    }
    case "mismatch": {
      const { call, actual, expected } = result;
      let messageKey = result.isRounded ? "run_rounded" : "run_mismatch";
      if (actual === "None") messageKey = "run_none";
      const text = formatMessage(messages, messageKey, { call, actual, expected });
      return { text: `✗ ${text}`, style: "wrong" };
    }
    case "error": {
      const context = result.call && formatMessage(messages, "run_in_call", { call: result.call });
      const text = joinLines([context, describeError(result.error, key, messages)]);
      return { text, style: "wrong" };
    }
  }
}

/** `key` is the listing that ran. An error may be in one of its dependencies. */
export function describeResult(result: RunResult, key: string, messages: Messages): Feedback[] {
  const feedback = [describeOutcome(result, key, messages)];
  if (result.isOutputTruncated) {
    feedback.unshift({ text: formatMessage(messages, "run_output_truncated") });
  }
  return feedback.filter(({ text }) => text);
}
