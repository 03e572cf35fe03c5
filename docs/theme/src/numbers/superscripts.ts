const SUPERSCRIPT_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Convert `⁻¹²` to `-12`. */
export function parseSuperscript(text: string): string {
  return text.replace(/./g, (character) =>
    character === "⁻" ? "-" : String(SUPERSCRIPT_DIGITS.indexOf(character)),
  );
}

/** Convert −12 to `⁻¹²`. */
export function formatSuperscript(integer: number): string {
  return String(integer).replace(/./g, (digit) => SUPERSCRIPT_DIGITS[Number(digit)] ?? "⁻");
}
