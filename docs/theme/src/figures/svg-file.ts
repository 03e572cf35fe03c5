/** Downloads a figure, in its current state, as an SVG file that needs nothing from the page. */
import { getElement, getElements } from "../core/dom.ts";
import { downloadText } from "../core/download.ts";
import { copyImage } from "./copy-image.ts";
import {
  createSvgElement,
  resolveVariables,
  XLINK_NAMESPACE,
  type ColorVariables,
} from "./drawing.ts";
import { traceLayout } from "./trace-layout.ts";

const MARGIN = 8; // for a typeface that is wider than the page's
const SCALE = 2;
const BACKGROUND = "#ffffff";

/** Reads the light theme's variables. The dark theme's are all inside media rules. */
function readLightVariables(): ColorVariables {
  const declarations = getElements<HTMLStyleElement>(document, "head style")
    .flatMap(({ sheet }) => [...(sheet?.cssRules ?? [])])
    .filter((rule) => rule instanceof CSSStyleRule)
    .filter((rule) => rule.selectorText === ":root body")
    .flatMap(({ style }) =>
      [...style].map((name): [string, string] => [name, style.getPropertyValue(name).trim()]),
    );
  const variables = declarations.filter(([name]) => name.startsWith("--"));
  return { ...Object.fromEntries(variables), "--paper": BACKGROUND };
}

function serializeFigure(figure: HTMLElement): string {
  const variables = readLightVariables();
  const firstImage = getElement(figure, "svg", SVGSVGElement);
  const { shapes, bounds } = figure.matches(".cases")
    ? traceLayout(figure, variables)
    : copyImage(firstImage, variables);
  const x = Math.round(bounds.left - MARGIN);
  const y = Math.round(bounds.top - MARGIN);
  const width = Math.round(bounds.right + MARGIN) - x;
  const height = Math.round(bounds.bottom + MARGIN) - y;
  const descriptions = getElements(figure, "svg").map((image) => image.getAttribute("aria-label"));
  const root = createSvgElement(
    "svg",
    {
      viewBox: [x, y, width, height].join(" "),
      width: width * SCALE,
      height: height * SCALE,
      role: "img",
      fill: resolveVariables("var(--ink)", variables),
      "stroke-linejoin": getComputedStyle(firstImage).strokeLinejoin,
      "font-family": resolveVariables("var(--sans)", variables).replaceAll('"', "'"),
    },
    createSvgElement("title", {}, descriptions.join(" ")),
    createSvgElement("rect", { x, y, width, height, fill: BACKGROUND }),
    ...shapes,
  );
  const language = figure.closest("[lang]")?.getAttribute("lang") ?? "";
  root.setAttributeNS("http://www.w3.org/2000/xmlns/", "xmlns:xlink", XLINK_NAMESPACE);
  root.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:lang", language);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(root)}\n`;
}

export function downloadFigure(figure: HTMLElement, fileName: string): void {
  downloadText(serializeFigure(figure), fileName, "image/svg+xml");
}
