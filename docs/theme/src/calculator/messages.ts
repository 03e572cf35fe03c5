/** Each key names a `data-*` attribute of `form.calculator`, in calculator.md. */
export type CalculatorMessageKey =
  | "bare"
  | "aboveOne"
  | "belowZero"
  | "notCount"
  | "notAPair"
  | "noResult"
  | "evenSplit"
  | "unused"
  | "inRow"
  | "readAs"
  | "readAsOdds"
  | "oddsNote"
  | "follows"
  | "about"
  | "either"
  | "oneIn"
  | "allBut";

/** Returns the message `key`, with each `{}` replaced by the next of `values`. */
export type FormatMessage = (key: CalculatorMessageKey, ...values: string[]) => string;

export function createMessageFormatter(
  templates: Readonly<Record<string, string | undefined>>,
): FormatMessage {
  return (key, ...values) => {
    const template = templates[key];
    if (template === undefined) throw new Error(`form.calculator has no dataset.${key}`);
    return template.replaceAll("{}", () => values.shift() ?? "");
  };
}
