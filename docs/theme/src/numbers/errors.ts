export const MAX_INPUT_LENGTH = 100;
export const MAX_EXPONENT = 999;

/** Each code has a message `number_CODE` in words.yml. */
export type ParseErrorCode =
  "empty" | "unknown" | "comma" | "point" | "range" | "over_zero" | "long" | "extreme";

const LIMITS: Partial<Record<ParseErrorCode, number>> = {
  long: MAX_INPUT_LENGTH,
  extreme: MAX_EXPONENT,
};

/** Typed text that is not one unambiguous number. */
export class ParseError extends Error {
  readonly code: ParseErrorCode;

  constructor(code: ParseErrorCode = "unknown") {
    super(`cannot parse the number: ${code}`);
    this.code = code;
  }

  /** Return the cause in the page's language. */
  localize(getMessage: (key: `number_${ParseErrorCode}`) => string): string {
    return getMessage(`number_${this.code}`).replaceAll("{}", String(LIMITS[this.code]));
  }
}
