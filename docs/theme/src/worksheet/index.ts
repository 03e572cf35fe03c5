/** The worksheet's form: reads its settings, keeps them in the URL, and previews and prints. */
import { loadCourse, loadVariants, type PracticePart } from "../core/course.ts";
import { createElement, getDataAttribute, getElement, getElements } from "../core/dom.ts";
import { printInMode } from "../core/print.ts";
import { formatTemplate } from "../core/template.ts";
import { createKey, createSheet, type Worksheet } from "./paper.ts";
import { computeSheetCode, normalizeSeed, selectKinds, selectProblems } from "./selection.ts";
import type { WorksheetSettings } from "./selection.ts";

function setQueryString(search: string): void {
  const url = new URL(location.href);
  url.search = search;
  if (search) url.hash = "worksheet";
  history.replaceState(null, "", url);
  for (const link of getElements<HTMLAnchorElement>(document, "a.language")) link.search = search;
}

function formatQueryString({ seed, count, parts }: WorksheetSettings): string {
  const partIds = parts.map((part) => part.id).join(",");
  return String(new URLSearchParams({ seed, problems: String(count), parts: partIds }));
}

async function loadProblems(settings: WorksheetSettings): Promise<string[]> {
  // Printing does not wait for a font, and the key's formulas need these.
  const font = document.fonts.load('1em "Bayes Math", "Bayes Math Rare"', "P =").catch(() => {});
  const variants = await Promise.all(
    selectKinds(settings).map(async (kind) => [kind, await loadVariants(kind)] as const),
  );
  await font;
  return selectProblems(settings, new Map(variants));
}

export function initializeWorksheet(): void {
  const form = getElement(document, "form.worksheet");
  const getText = (name: string) => getDataAttribute(form, name);
  const getButton = (name: string) => getElement(form, `[name=${name}]`, HTMLButtonElement);
  const fields = getElement(form, "fieldset", HTMLFieldSetElement);
  const partChoices = getElement(fields, "fieldset");
  const seedInput = getElement(form, "[name=seed]", HTMLInputElement);
  const countInput = getElement(form, "[name=problems]", HTMLInputElement);
  const status = getElement(form, "[role=status]");
  const preview = getElement(document, ".paper");
  const printout = createElement("div", { className: "paper printout" });
  const partsByCheckbox = new Map<HTMLInputElement, PracticePart>();
  let worksheet: Worksheet | undefined;
  let revision = 0; // a load that ends after the settings have changed is discarded

  function setStatus(text: string, isError = false, invalidInput?: HTMLInputElement): undefined {
    status.textContent = text;
    status.classList.toggle("fault", isError);
    for (const input of [seedInput, countInput]) {
      input.setAttribute("aria-invalid", String(input === invalidInput));
    }
    invalidInput?.focus();
  }

  function setWorksheet(value: Worksheet | undefined): void {
    worksheet = value;
    revision += 1;
    getButton("sheet").disabled = getButton("key").disabled = preview.hidden = !value;
    preview.replaceChildren(...(value ? createSheet(value, getText) : []));
    printout.remove();
    setStatus(value ? formatTemplate(getText("ready"), value.code) : "");
  }

  /** Returns the settings, or reports what is wrong with them and returns `undefined`. */
  function readSettings(): WorksheetSettings | undefined {
    const digits = countInput.value.normalize("NFKC").trim();
    const count = /^\d+$/.test(digits) ? Number(digits) : 0;
    const maxCount = Number(getText("most"));
    const parts = [...partsByCheckbox].flatMap(([checkbox, part]) =>
      checkbox.checked ? [part] : [],
    );
    if (!normalizeSeed(seedInput.value)) return setStatus(getText("noSeed"), true, seedInput);
    if (count < 1 || count > maxCount) {
      return setStatus(formatTemplate(getText("badCount"), maxCount), true, countInput);
    }
    if (!parts.length) return setStatus(getText("noParts"), true, [...partsByCheckbox.keys()][0]);
    return { seed: seedInput.value.trim(), count, parts };
  }

  async function generateWorksheet(): Promise<void> {
    setWorksheet(undefined);
    const startRevision = revision;
    const settings = readSettings();
    if (!settings) return;
    setStatus(getText("loading"));
    const problems = await loadProblems(settings).catch(() => undefined);
    if (revision !== startRevision) return;
    if (!problems) return setStatus(getText("failed"), true);
    if (problems.length < settings.count) {
      return setStatus(formatTemplate(getText("tooFew"), problems.length), true, countInput);
    }
    setWorksheet({ ...settings, problems, code: computeSheetCode(problems) });
    setQueryString(formatQueryString(settings));
  }

  function printPaper(createPaper: typeof createSheet): void {
    if (!worksheet) return;
    const search = formatQueryString(worksheet);
    printout.replaceChildren(...createPaper(worksheet, getText));
    form.closest("article")?.append(printout);
    // A browser may print the URL at the foot of each page, and the URL has the seed.
    if (createPaper === createSheet) setQueryString("");
    printInMode("paper", () => {
      printout.remove();
      setQueryString(search);
    });
  }

  function fillForm(parts: PracticePart[]): void {
    const query = new URLSearchParams(location.search);
    const knownIds = parts.map((part) => part.id);
    const chosenIds = query.get("parts")?.split(",") ?? knownIds;
    for (const part of parts) {
      const checked = chosenIds.includes(part.id);
      const checkbox = createElement("input", { type: "checkbox", value: part.id, checked });
      partsByCheckbox.set(checkbox, part);
      partChoices.append(createElement("label", {}, checkbox, part.title));
    }
    // A fixed default seed would give every class the same sheet, and every pupil its key.
    seedInput.value = query.get("seed") ?? String(100_000 + Math.floor(Math.random() * 900_000));
    countInput.value = query.get("problems") ?? countInput.defaultValue;
    fields.disabled = false;
    if (!getButton("retry").hidden) seedInput.focus();
    getButton("retry").hidden = true;
    setStatus("");
    const unknownIds = chosenIds.filter((id) => id && !knownIds.includes(id));
    if (unknownIds.length) setStatus(getText("unknownParts") + unknownIds.join(", "), true);
    else if (query.has("seed")) void generateWorksheet();
  }

  async function loadParts(): Promise<void> {
    setStatus(getText("loading"));
    const course = await loadCourse().catch(() => undefined);
    if (!fields.disabled) return; // an earlier attempt has succeeded
    if (course) return fillForm(course.parts);
    getButton("retry").hidden = false;
    setStatus(getText("failed"), true);
  }

  form.addEventListener("input", () => setWorksheet(undefined));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void generateWorksheet();
  });
  getButton("sheet").addEventListener("click", () => printPaper(createSheet));
  getButton("key").addEventListener("click", () => printPaper(createKey));
  getButton("retry").addEventListener("click", () => void loadParts());
  void loadParts();
}
