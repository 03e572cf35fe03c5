/** CodeMirror. It is a separate bundle, so other modules import only types from this file. */
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, type Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface CodeEditorOptions {
  code: string;
  label: string;
  /** Called when the reader changes the code, but not for `setCode`. */
  onEdit: () => void;
  onRun: () => void;
}

export interface CodeEditor {
  element: HTMLElement;
  getCode(): string;
  /** Replaces the code, as one step that can be undone. */
  setCode(code: string): void;
  select(from: number, to: number): void;
  focus(): void;
  canUndo(): boolean;
  undo(): void;
}

export type CreateCodeEditor = typeof createCodeEditor;

const isProgrammatic = Annotation.define<boolean>();

// The colours of the static listings.
const HIGHLIGHT_STYLE = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--md-code-hl-keyword-color)" },
  { tag: tags.number, color: "var(--md-code-hl-number-color)" },
  { tag: [tags.string, tags.escape], color: "var(--md-code-hl-string-color)" },
  { tag: tags.comment, color: "var(--md-code-hl-comment-color)" },
]);

const THEME = EditorView.theme({
  "&": {
    maxHeight: "min(46em, 75vh)",
    marginTop: "1em",
    border: "1px solid var(--muted)",
    background: "var(--panel)",
    color: "var(--ink)",
    fontSize: "0.66rem",
  },
  "&.cm-focused": { outline: "2px solid var(--prior)" },
  // An iPhone zooms in on a field whose text is smaller than 16 px.
  "@supports (-webkit-touch-callout: none)": { "&": { fontSize: "16px" } },
  ".cm-scroller": { overflow: "auto", fontFamily: "var(--md-code-font-family)", lineHeight: 1.5 },
  ".cm-content": { padding: "0.77em 0", caretColor: "var(--ink)" },
  ".cm-gutters": {
    zIndex: 1, // the default is above the page's header
    borderColor: "var(--rule)",
    background: "var(--panel)",
    color: "var(--muted)",
  },
});

export function createCodeEditor({ code, label, onEdit, onRun }: CodeEditorOptions): CodeEditor {
  const runCode = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    doc: code,
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      syntaxHighlighting(HIGHLIGHT_STYLE),
      THEME,
      // Tab is not bound, so it moves the focus. Enter indents, as do Mod-] and Mod-[.
      keymap.of([
        { key: "Ctrl-Enter", run: runCode },
        { key: "Meta-Enter", run: runCode },
        ...historyKeymap,
        ...defaultKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions }) => {
        const isEdit = (transaction: Transaction) =>
          transaction.docChanged && !transaction.annotation(isProgrammatic);
        if (transactions.some(isEdit)) onEdit();
      }),
    ],
  });
  return {
    element: view.dom,
    getCode: () => view.state.doc.toString(),
    setCode(newCode) {
      if (view.state.toText(newCode).eq(view.state.doc)) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: newCode },
        annotations: [isProgrammatic.of(true), isolateHistory.of("full")],
      });
    },
    select: (anchor, head) => view.dispatch({ selection: { anchor, head } }),
    focus: () => view.focus(),
    canUndo: () => undoDepth(view.state) > 0,
    undo: () => void undo(view),
  };
}
