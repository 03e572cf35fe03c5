import { getElements } from "../core/dom.ts";
import { getEnclosingBounds, resolveVariables, XLINK_NAMESPACE } from "./drawing.ts";
import type { ColorVariables, Drawing } from "./drawing.ts";

const UNCLIPPED_SHAPES = ":is(text, path, use, circle):not(defs *, [clip-path], [clip-path] *)";

/** Copies a figure that is one SVG image, with everything that overflows it. */
export function copyImage(image: SVGSVGElement, variables: ColorVariables): Drawing {
  const boxes = [image, ...getElements(image, UNCLIPPED_SHAPES)]
    .map((shape) => shape.getBoundingClientRect())
    .filter((box) => box.width || box.height);
  const { left, top, right, bottom } = getEnclosingBounds(boxes);
  const screenToImage = image.getScreenCTM()?.inverse();
  const topLeft = new DOMPoint(left, top).matrixTransform(screenToImage);
  const bottomRight = new DOMPoint(right, bottom).matrixTransform(screenToImage);

  const copy = image.cloneNode(true) as SVGSVGElement;
  for (const shape of getElements(copy, "[style]")) {
    shape.setAttribute("style", resolveVariables(shape.getAttribute("style") ?? "", variables));
  }
  // Older programs know only xlink:href.
  for (const shape of getElements(copy, "[href]")) {
    const target = shape.getAttribute("href") ?? "";
    shape.removeAttribute("href");
    shape.setAttributeNS(XLINK_NAMESPACE, "xlink:href", target);
  }
  return {
    shapes: [...copy.childNodes],
    bounds: { left: topLeft.x, top: topLeft.y, right: bottomRight.x, bottom: bottomRight.y },
  };
}
