/** The tally of a reader's progress, and the buttons that export, import and clear it. */
import { loadCourse } from "../core/course.ts";
import { createElement, getElement } from "../core/dom.ts";
import { downloadText } from "../core/download.ts";
import { getMessage } from "../core/messages.ts";
import {
  dispatchProgressChange,
  getProgress,
  onExternalChange,
  onProgressChange,
} from "../progress/browser.ts";
import { summarizeHistory } from "../progress/history.ts";

const MAX_FILE_BYTES = 20e6; // more than a browser stores

async function renderTally(tally: HTMLElement): Promise<void> {
  const course = await loadCourse().catch(() => undefined);
  if (!course) return;
  const progress = getProgress();
  const keys = Object.values(course.pages).flat();
  const summaries = progress
    .listIds("review")
    .map((id) => summarizeHistory(progress.get("review", id)));
  tally.textContent = getMessage("record_tally", {
    solved: keys.filter((key) => progress.get("solved", key)).length,
    all: keys.length,
    code: progress.listIds("code").length,
    seen: summaries.reduce((total, { seen }) => total + seen, 0),
  });
}

export function initializeRecord(record: HTMLElement): void {
  const progress = getProgress();
  const status = getElement(record, "[role=status]");
  const fileInput = createElement("input", { type: "file", accept: ".json" });
  const updateTally = () => void renderTally(getElement(record, ".tally"));

  function reportChange(outcome: string): void {
    status.textContent = getMessage(`record_${outcome}`);
    dispatchProgressChange();
  }

  async function importChosenFile(): Promise<void> {
    const file = fileInput.files?.[0];
    if (!file) return;
    const text = file.size > MAX_FILE_BYTES ? "" : await file.text().catch(() => "");
    fileInput.value = ""; // so that the same file can be chosen again
    reportChange(progress.importFile(text));
  }

  const actions = {
    export: () => downloadText(progress.exportFile(), "bayes-progress.json", "application/json"),
    import: () => fileInput.click(),
    clear() {
      if (!confirm(getMessage("record_confirm"))) return;
      progress.clear();
      reportChange("cleared");
    },
  };
  for (const [name, action] of Object.entries(actions)) {
    const button = getElement(record, `button[name=${name}]`, HTMLButtonElement);
    button.addEventListener("click", action);
    button.disabled = false;
  }
  fileInput.addEventListener("change", () => void importChosenFile());
  if (!progress.canSave()) status.textContent = getMessage("record_refused");
  onProgressChange(updateTally);
  onExternalChange(updateTally);
  updateTally();
}
