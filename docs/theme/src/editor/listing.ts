/** One `.runnable` element: its editor, its buttons and its stored code. */
import { createElement, getDataAttribute, getElement } from "../core/dom.ts";
import { loadScript } from "../core/loader.ts";
import { getMessage } from "../core/messages.ts";
import { getProgress } from "../progress/browser.ts";
import type { CodeEditor, CreateCodeEditor } from "./code-editor.ts";
import { OutputView } from "./output-view.ts";
import type { Program } from "./protocol.ts";
import type { EditableListing } from "./request.ts";

const PROGRAM_TIMEOUT_MS = 20_000;
const TASK_PLACEHOLDER = "...";

export interface ListingHandlers {
  onSubmit(listing: Listing): void;
  onStop(): void;
  onCodeChange(listing: Listing): void;
}

function createButton(className: string, messageKey: string, onClick: () => void) {
  const properties = { type: "button", className, onclick: onClick } as const;
  return createElement("button", properties, getMessage(messageKey));
}

export class Listing implements EditableListing {
  readonly element: HTMLElement;
  readonly key: string;
  readonly isTask: boolean;
  readonly dependencyKeys: readonly string[];
  readonly output: OutputView;
  /**
   * Whether the edited code may run without a press of a Run button. Stored code may not: it may
   * never end, or come from someone else's exported file.
   */
  isCodeConfirmed = false;

  readonly #handlers: ListingHandlers;
  readonly #runButton: HTMLButtonElement;
  readonly #stopButton: HTMLButtonElement;
  readonly #undoButton = createButton("undo", "run_undo", () => this.#editor?.undo());
  readonly #resetButton = createButton("reset", "run_reset", () => this.#toggleReset());
  #program?: Program;
  #editor?: CodeEditor;
  #codeBeforeReset?: string;
  #lastStoredCode?: string;

  constructor(element: HTMLElement, handlers: ListingHandlers) {
    this.element = element;
    this.isTask = "solves" in element.dataset;
    this.key = getDataAttribute(element, this.isTask ? "solves" : "key");
    this.dependencyKeys = JSON.parse(element.dataset.dependencies ?? "[]") as string[];
    this.output = new OutputView(getElement(element, "output"), getElement(element, "form span"));
    this.#handlers = handlers;
    this.#runButton = getElement(element, "button.run", HTMLButtonElement);
    this.#stopButton = createButton("stop", "run_stop", () => handlers.onStop());
    this.#lastStoredCode = this.#readStoredCode();
    getElement(element, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      handlers.onSubmit(this);
    });
    this.setRunning(false);
    this.#updateButtons();
  }

  get isOpen(): boolean {
    return this.#editor !== undefined;
  }

  /** Whether the page shows the output that the build computed for it. */
  get hasStaticOutput(): boolean {
    return this.element.nextElementSibling?.matches(".output") ?? false;
  }

  getEditedCode(): string | undefined {
    const code = this.#editor?.getCode() ?? this.#readStoredCode();
    return code === this.#program?.code ? undefined : code;
  }

  async loadProgram(): Promise<Program> {
    if (this.#program) return this.#program;
    const url = getDataAttribute(this.element, "program");
    const response = await fetch(url, { signal: AbortSignal.timeout(PROGRAM_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    return (this.#program = (await response.json()) as Program);
  }

  /** Replaces the static listing with an editor. Rejects if its files do not load. */
  async open(): Promise<void> {
    this.#runButton.disabled = true;
    const [program, createCodeEditor] = await Promise.all([
      this.loadProgram(),
      loadScript<CreateCodeEditor>("assets/code-editor.js"),
    ]).finally(() => (this.#runButton.disabled = false));
    const editedCode = this.getEditedCode();
    const editor = (this.#editor = createCodeEditor({
      code: editedCode ?? program.code,
      label: getMessage("run_editor"),
      onEdit: () => this.#handleEdit(),
      onRun: () => this.#runButton.click(),
    }));
    getElement(this.element, "form").before(editor.element);
    this.#showStopButton();
    this.#stopButton.after(this.#undoButton, this.#resetButton);
    this.element.classList.add("open");
    this.#updateButtons();
    if (!this.isTask) return this.#runButton.focus({ preventScroll: true });
    const index = program.code.indexOf(` ${TASK_PLACEHOLDER}\n`) + 1;
    if (editedCode === undefined) editor.select(index, index + TASK_PLACEHOLDER.length);
    editor.focus();
  }

  /** Swaps which of Run and Stop is enabled. A disabled button must not keep the focus. */
  setRunning(isRunning: boolean): void {
    const [enabled, disabled] = isRunning
      ? [this.#stopButton, this.#runButton]
      : [this.#runButton, this.#stopButton];
    if (isRunning) this.#showStopButton();
    enabled.disabled = false;
    if (document.activeElement === disabled) enabled.focus({ preventScroll: true });
    disabled.disabled = true;
    if (!isRunning && !this.isOpen) this.#stopButton.remove();
  }

  /** Shows or hides the build's output, which is true only of the original code. */
  setStaticOutputState(state: "current" | "stale" | "replaced"): void {
    this.element.dataset.staticOutput = state;
  }

  /** Applies a change that another tab made to the stored code. */
  reloadStoredCode(): void {
    const storedCode = this.#readStoredCode();
    if (storedCode === this.#lastStoredCode) return;
    this.#lastStoredCode = storedCode;
    this.isCodeConfirmed = false;
    if (this.#program) this.#editor?.setCode(storedCode ?? this.#program.code);
    this.#updateButtons();
    this.#handlers.onCodeChange(this);
  }

  #readStoredCode(): string | undefined {
    return getProgress().get("code", this.key);
  }

  #showStopButton(): void {
    if (!this.#stopButton.isConnected) this.#runButton.after(this.#stopButton);
  }

  #handleEdit(): void {
    this.#codeBeforeReset = undefined;
    this.isCodeConfirmed = true;
    this.#saveCode();
  }

  #toggleReset(): void {
    if (!this.#editor || !this.#program) return;
    const code = this.#codeBeforeReset ?? this.#program.code;
    this.#codeBeforeReset = this.#codeBeforeReset === undefined ? this.getEditedCode() : undefined;
    if (!this.#stopButton.disabled) this.#handlers.onStop();
    this.#editor.setCode(code);
    this.output.clear();
    this.#saveCode();
  }

  #saveCode(): void {
    const code = (this.#lastStoredCode = this.getEditedCode());
    if (code === undefined) getProgress().remove("code", this.key);
    const isSaved = code === undefined || getProgress().set("code", this.key, code);
    this.#updateButtons();
    this.#handlers.onCodeChange(this);
    if (!isSaved) this.output.setNote(getMessage("run_not_saved"));
  }

  #updateButtons(): void {
    let runKey = this.isTask ? "run_write" : "run_open";
    if (this.isOpen) runKey = this.isTask ? "run_check" : "run_run";
    else if (this.getEditedCode() !== undefined) runKey = "run_resume";
    this.#runButton.textContent = getMessage(runKey);
    const resetKey = this.#codeBeforeReset === undefined ? "run_reset" : "run_undo_reset";
    this.#resetButton.textContent = getMessage(resetKey);
    const canUndo = this.#editor?.canUndo() ?? false;
    if (!canUndo && document.activeElement === this.#undoButton) this.#resetButton.focus();
    this.#undoButton.disabled = !canUndo;
  }
}
