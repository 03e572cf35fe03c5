/** The parts from which a standalone SVG file is assembled. */

export const XLINK_NAMESPACE = "http://www.w3.org/1999/xlink";

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Drawing {
  shapes: Node[];
  bounds: Bounds;
}

/** The values of CSS custom properties, by name. */
export type ColorVariables = Record<string, string>;

export function createSvgElement(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

export function getEnclosingBounds(boxes: Bounds[]): Bounds {
  return {
    left: Math.min(...boxes.map((box) => box.left)),
    top: Math.min(...boxes.map((box) => box.top)),
    right: Math.max(...boxes.map((box) => box.right)),
    bottom: Math.max(...boxes.map((box) => box.bottom)),
  };
}

/** Replaces each `var(--name)` in `css` with its value, recursively. */
export function resolveVariables(css: string, variables: ColorVariables): string {
  return css.replace(/var\((--[\w-]+)\)/g, (_, name: string) =>
    resolveVariables(variables[name] ?? "", variables),
  );
}
