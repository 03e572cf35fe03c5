import { exportToLoader } from "../core/loader.ts";
import { downloadFigure } from "../figures/svg-file.ts";

exportToLoader(downloadFigure);
