import { createElement, getElement, setText } from "../core/dom.ts";
import { getMessage } from "../core/messages.ts";
import { ParseError } from "../numbers/errors.ts";
import { formatNumber } from "../numbers/format.ts";
import { Fraction } from "../numbers/fraction.ts";
import { FieldError, type FieldValue, parseProbability } from "./field-values.ts";
import { getFieldValue, getInputs } from "./form-state.ts";
import type { Notation } from "./notation.ts";

type FieldParser = (text: string) => FieldValue;

/**
 * One pass over a form. An invalid field records an error and reads as 0, so that all errors are
 * reported together. Use the values only if `isValid`.
 */
export class FormReader {
  readonly form: HTMLFormElement;
  readonly notes: string[] = [];
  private readonly errors = new Map<HTMLInputElement, string>();
  private readonly notation: Notation;

  constructor(form: HTMLFormElement, notation: Notation) {
    this.form = form;
    this.notation = notation;
  }

  get isValid(): boolean {
    return this.errors.size === 0;
  }

  readNumber(name: string, parse: FieldParser = parseProbability): Fraction {
    return this.parseInput(this.getInput(name), parse) ?? Fraction.ZERO;
  }

  readOptionalNumber(name: string, parse: FieldParser): Fraction | undefined {
    const input = this.getInput(name);
    if (input.value.trim()) return this.parseInput(input, parse);
    this.showReading(input, "");
    return undefined;
  }

  /** Return the probability called `name`, from whichever input of its pair was typed. */
  readPair(name: string): Fraction {
    const input = this.getInput(name);
    const members = getInputs(input.closest(".pair") ?? this.form);
    const [source, other] = members[0]?.matches(".follows") ? members.toReversed() : members;
    if (!source || !other) throw new Error(`The input "${name}" is not in a pair`);
    const value = this.parseInput(source, parseProbability);
    const complement = value?.complement();
    if (other.matches(".follows")) {
      this.showDerivedValue(other, complement);
    } else {
      // Only an address can give both.
      const otherValue = this.parseInput(other, parseProbability);
      if (complement && otherValue && !complement.equals(otherValue)) {
        this.addError(other, this.notation.formatMessage("notAPair"));
      }
    }
    return (source === input ? value : complement) ?? Fraction.ZERO;
  }

  readIsPositive(name: string): boolean {
    const value = getFieldValue(this.form, name);
    if (!value) this.addError(this.getInput(name), this.notation.formatMessage("noResult"));
    return value === "positive";
  }

  /** Show the errors and notes, and associate each error with its input. */
  showRemarks(): void {
    const paragraphs = [
      ...[...this.errors].map(([{ name }, message]) =>
        createElement("p", { className: "fault", id: `${name}-fault` }, message),
      ),
      ...this.notes.map((note) => createElement("p", {}, note)),
    ];
    const container = getElement(this.form, ".remarks");
    if (container.textContent !== paragraphs.map(({ textContent }) => textContent).join("")) {
      container.replaceChildren(...paragraphs);
    }
    for (const input of getInputs(this.form, "input[type=text]")) {
      input.setAttribute("aria-invalid", String(this.errors.has(input)));
      if (this.errors.has(input)) input.setAttribute("aria-describedby", `${input.name}-fault`);
      else input.removeAttribute("aria-describedby");
    }
  }

  private getInput(name: string): HTMLInputElement {
    return getElement(this.form, `[name="${name}"]`, HTMLInputElement);
  }

  private getLabel(input: HTMLInputElement): string {
    const label =
      input.getAttribute("aria-label") ??
      getElement(input.closest(".choice, label:not(.option)") ?? this.form, "b").textContent;
    const rowLabel = input.closest(".row")?.querySelector("legend")?.textContent;
    return rowLabel ? this.notation.formatMessage("inRow", rowLabel, label) : label;
  }

  private addError(input: HTMLInputElement, cause: string): void {
    this.errors.set(input, getMessage("number_fault", { field: this.getLabel(input), cause }));
  }

  private parseInput(input: HTMLInputElement, parse: FieldParser): Fraction | undefined {
    const { notation } = this;
    try {
      const { value, kind } = parse(input.value);
      const text =
        kind === "number"
          ? notation.markApproximate(formatNumber(value))
          : notation.formatChance(value, 3);
      const isOdds = kind === "odds";
      this.showReading(input, notation.formatMessage(isOdds ? "readAsOdds" : "readAs", text));
      if (isOdds) this.notes.push(notation.formatMessage("oddsNote", this.getLabel(input)));
      return value;
    } catch (error) {
      if (error instanceof ParseError) this.addError(input, error.localize(getMessage));
      else if (error instanceof FieldError)
        this.addError(input, notation.formatMessage(error.key));
      else throw error;
      this.showReading(input, "");
      return undefined;
    }
  }

  private showDerivedValue(input: HTMLInputElement, value: Fraction | undefined): void {
    const formatted = value && this.notation.formatPercentage(value);
    input.value = formatted ? `${formatted.isExact ? "" : "≈"}${formatted.text}` : "";
    this.showReading(input, formatted ? this.notation.formatMessage("follows") : "");
  }

  private showReading(input: HTMLInputElement, text: string): void {
    const line = input.parentElement?.querySelector(".reading");
    if (line) setText(line, text);
  }
}
