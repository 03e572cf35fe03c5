/** The behaviour of the page's frame and of plain Markdown. It replaces Material's JavaScript. */
import { initializeFeatures } from "../core/failure.ts";
import { initializeAnchors } from "./anchors.ts";
import { initializeCopyButtons } from "./copy-buttons.ts";
import { initializeDiskLinks } from "./disk-links.ts";
import { initializeDrawer } from "./drawer.ts";
import { initializeFontSwap } from "./font-swap.ts";
import { initializePalette } from "./palette.ts";
import { initializePrinting } from "./printing.ts";
import { initializeScrollContainers } from "./scroll-containers.ts";
import { initializeLanguageLinks, initializeScrollIndicators } from "./scroll-position.ts";
import { initializeTabs } from "./tabs.ts";

export function initializeLayout(): void {
  initializeFeatures(
    initializeDiskLinks,
    initializePalette,
    initializeDrawer,
    initializeFontSwap,
    initializeTabs,
    initializeAnchors,
    initializeScrollIndicators,
    initializeLanguageLinks,
    initializeScrollContainers,
    initializePrinting,
    initializeCopyButtons,
  );
}
