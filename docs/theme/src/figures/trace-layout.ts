import { getElements } from "../core/dom.ts";
import { createSvgElement, getEnclosingBounds } from "./drawing.ts";
import type { ColorVariables, Drawing } from "./drawing.ts";

const BASELINE_FRACTION = 0.8; // of a line's height

interface TextLine {
  firstCharacterBox: DOMRect;
  right: number;
  text: string;
}

const roundLength = (length: number) => Number(length.toFixed(2));

/** Returns the lines into which `label` has wrapped. */
function measureLines(label: Element): TextLine[] {
  const lines: TextLine[] = [];
  const range = new Range();
  const walker = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    for (let offset = 0; offset < node.length; offset++) {
      range.setStart(node, offset);
      range.setEnd(node, offset + 1);
      const box = range.getBoundingClientRect();
      if (!box.width) continue;
      let line = lines.at(-1);
      if (!line || box.top > line.firstCharacterBox.top + box.height / 2) {
        line = { firstCharacterBox: box, right: 0, text: "" };
        lines.push(line);
      }
      line.text += node.data.charAt(offset);
      line.right = box.right;
    }
  }
  return lines;
}

/** Redraws the calculator's figure, whose blocks are placed by CSS and whose labels are HTML. */
export function traceLayout(figure: HTMLElement, variables: ColorVariables): Drawing {
  const origin = figure.getBoundingClientRect();
  const toFigureX = (x: number) => roundLength(x - origin.left);
  const toFigureY = (y: number) => roundLength(y - origin.top);
  const originalStyle = figure.style.cssText;
  for (const [name, value] of Object.entries(variables)) figure.style.setProperty(name, value);
  figure.style.color = "var(--ink)";

  const blocks = getElements(figure, "rect").map((block) => {
    const box = block.getBoundingClientRect();
    const { fill, opacity } = getComputedStyle(block);
    const position = { x: toFigureX(box.left), y: toFigureY(box.top) };
    const size = { width: roundLength(box.width), height: roundLength(box.height) };
    return createSvgElement("rect", { ...position, ...size, fill, opacity });
  });
  const labels = getElements(figure, ".heading, .ends > *").flatMap((label) => {
    const { color, fontSize, fontWeight, textAlign } = getComputedStyle(label);
    const anchor = textAlign === "end" ? "end" : "start";
    const style = `fill: ${color}; font-size: ${fontSize}; font-weight: ${fontWeight}; text-anchor: ${anchor}`;
    return measureLines(label).map(({ firstCharacterBox: box, right, text }) => {
      const x = toFigureX(anchor === "end" ? right : box.left);
      const y = toFigureY(box.top + BASELINE_FRACTION * box.height);
      return createSvgElement("text", { x, y, style }, text);
    });
  });
  figure.style.cssText = originalStyle;

  const { left, top, right, bottom } = getEnclosingBounds(
    getElements(figure, ":scope > :is(p, svg)").map((part) => part.getBoundingClientRect()),
  );
  return {
    shapes: [...blocks, ...labels],
    bounds: {
      left: toFigureX(left),
      top: toFigureY(top),
      right: toFigureX(right),
      bottom: toFigureY(bottom),
    },
  };
}
