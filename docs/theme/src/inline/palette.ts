/** Runs at the start of the body, so that the first paint has the theme that the reader chose. */
import { applyPalette, loadPalette } from "../layout/palette-storage.ts";

const palette = loadPalette();
if (palette) applyPalette(palette);
