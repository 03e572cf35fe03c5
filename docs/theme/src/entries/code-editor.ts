import { exportToLoader } from "../core/loader.ts";
import { createCodeEditor } from "../editor/code-editor.ts";

exportToLoader(createCodeEditor);
