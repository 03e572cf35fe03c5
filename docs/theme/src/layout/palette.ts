/**
 * The theme button. Material's template has a radio button for each palette, followed by a label
 * that selects the next. The radio buttons are hidden, because with the focus they take the arrow keys.
 */
import { getElements } from "../core/dom.ts";
import { createIconButton } from "./icon-button.ts";
import { applyPalette, loadPalette, savePalette, type Palette } from "./palette-storage.ts";

function readPalette(input: HTMLInputElement, index: number): Palette {
  const color = ["media", "scheme", "primary", "accent"].map((name): [string, string] => [
    name,
    input.getAttribute(`data-md-color-${name}`) ?? "",
  ]);
  return { index, color: Object.fromEntries(color) };
}

export function initializePalette(): void {
  const options = getElements<HTMLInputElement>(document, "input[name=__palette]").map(
    (input, index) => {
      const sibling = input.nextElementSibling;
      const label = sibling instanceof HTMLLabelElement ? sibling : undefined;
      const button = label && createIconButton(label, label.title);
      return { input, label, button, palette: readPalette(input, index) };
    },
  );
  type Option = (typeof options)[number];
  let unsavedChoice: Palette | undefined;

  function selectOption(selected: Option): void {
    selected.input.checked = true;
    applyPalette(selected.palette);
    for (const { label } of options) label?.toggleAttribute("hidden", label !== selected.label);
  }

  function selectPreferredOption(): void {
    const choice = loadPalette() ?? unsavedChoice;
    const option =
      options.find(({ palette }) => palette.color.scheme === choice?.color.scheme) ??
      options.find(({ palette }) => matchMedia(palette.color.media ?? "").matches) ??
      options[0];
    if (option) selectOption(option);
  }

  for (const { input, label } of options) {
    input.hidden = true;
    label?.addEventListener("click", (event) => {
      event.preventDefault();
      const next = options.find((option) => option.input.id === label.htmlFor);
      if (!next) return;
      selectOption(next);
      savePalette((unsavedChoice = next.palette));
      // After a pointer's click nothing has the focus, so that the space bar scrolls too.
      if (event.detail === 0) next.button?.focus({ preventScroll: true });
    });
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", selectPreferredOption);
  addEventListener("pageshow", ({ persisted }) => persisted && selectPreferredOption());
  selectPreferredOption();
}
