import { bracketDifference } from "../numbers/format.ts";
import { parseSuperscript } from "../numbers/superscripts.ts";

const TOKEN = /10[⁻⁰¹²³⁴-⁹]+|[\d.,]+|\S/g;

function createMathElement(tag: string, ...children: (Node | string)[]): MathMLElement {
  const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  element.append(...children);
  return element;
}

function convertToken(token: string): MathMLElement {
  if (token === "%") return createMathElement("mi", token);
  if (/^[\d.,]+$/.test(token)) return createMathElement("mn", token);
  if (token.length > 1) {
    const exponent = createMathElement("mn", parseSuperscript(token.slice(2)).replace("-", "−"));
    return createMathElement("msup", createMathElement("mn", "10"), exponent);
  }
  const operator = createMathElement("mo", token);
  operator.setAttribute("stretchy", "false");
  return operator;
}

/** Convert a formatted number to MathML that can be a factor of a product. */
export function convertToMathML(text: string): MathMLElement[] {
  if (/\p{L}/u.test(text)) return [createMathElement("mn", text)];
  return (bracketDifference(text).match(TOKEN) ?? []).map(convertToken);
}
