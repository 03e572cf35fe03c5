/** Gives each figure a download button. The code that creates the file loads on first use. */
import { createElement, getDataAttribute, getElement, getElements } from "../core/dom.ts";
import { showScriptFailure } from "../core/failure.ts";
import { loadScript } from "../core/loader.ts";
import { getMessage } from "../core/messages.ts";
import { formatTemplate } from "../core/template.ts";
import type { downloadFigure } from "./svg-file.ts";

export function initializeFigureDownloads(): void {
  const fileNameTemplate = getDataAttribute(getElement(document, "#words"), "figureFile");
  const figures = getElements(document, "article figure").filter((each) =>
    each.querySelector("svg"),
  );
  for (const [index, figure] of figures.entries()) {
    const title = getMessage("download_figure", index + 1);
    const button = createElement("button", { className: "save", title }, "↓ SVG");
    button.setAttribute("aria-label", title);
    button.addEventListener("click", () => {
      loadScript<typeof downloadFigure>("assets/figure-file.js")
        .then((download) => download(figure, formatTemplate(fileNameTemplate, index + 1)))
        .catch(showScriptFailure);
    });
    figure.insertBefore(button, figure.querySelector("figcaption"));
  }
}
