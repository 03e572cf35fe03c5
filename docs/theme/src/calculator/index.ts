/** Keep the calculator's forms, their solutions and the page's address synchronized. */

import { findEventTarget, getDataAttribute, getElement, getElements } from "../core/dom.ts";
import { findUnusedParameters } from "./address.ts";
import { FormReader } from "./form-reader.ts";
import {
  addRow,
  getInputs,
  getRows,
  loadForm,
  markAsSource,
  removeRow,
  serializeForm,
} from "./form-state.ts";
import { createMessageFormatter } from "./messages.ts";
import { Notation } from "./notation.ts";
import { solveForm } from "./problems.ts";
import { showSolution } from "./solution-view.ts";

const ADDRESS_RETRY_DELAY_MS = 500;

class Calculator {
  private readonly forms = getElements<HTMLFormElement>(document, ".tool form");
  private readonly firstForm = getElement(document, "form.calculator", HTMLFormElement);
  private readonly notation = new Notation(
    createMessageFormatter(this.firstForm.dataset),
    document.documentElement.lang,
  );
  /** The forms that have values in the address. */
  private sharedForms = new Set<HTMLFormElement>();
  private unusedParameters: string[] = [];
  private linkedValues: Record<string, string> = {};
  private retryTimer: number | undefined;

  start(): void {
    for (const form of this.forms) this.addListeners(form);
    addEventListener("popstate", () => this.loadAddress());
    this.loadAddress();
    for (const form of this.forms) {
      getElement(form, "fieldset", HTMLFieldSetElement).disabled = false;
    }
    document.documentElement.classList.add("calculating");
    const [sharedForm] = this.sharedForms;
    if (sharedForm && sharedForm !== this.firstForm && !location.hash) {
      document.getElementById(getDataAttribute(sharedForm, "section"))?.scrollIntoView();
    }
  }

  private addListeners(form: HTMLFormElement): void {
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement) markAsSource(target);
      this.handleChange(form);
    });
    form.addEventListener("click", (event) => {
      const removedRow = findEventTarget(event, ".remove")?.closest<HTMLElement>(".row");
      if (removedRow) {
        removeRow(form, removedRow);
        getElement(form, ".add").focus();
        this.handleChange(form);
      } else if (findEventTarget(event, ".add")) {
        const source = "repeats" in form.dataset ? getRows(form).at(-1) : undefined;
        getElement(addRow(form, source), "input").focus();
        this.handleChange(form);
      }
    });
  }

  private handleChange(form: HTMLFormElement): void {
    this.sharedForms.add(form);
    if (this.unusedParameters.length) {
      this.unusedParameters = [];
      this.updateSolution(this.firstForm);
    }
    this.updateSolution(form);
    this.saveAddress(form);
  }

  private updateSolution(form: HTMLFormElement): void {
    const reader = new FormReader(form, this.notation);
    const solution = solveForm(reader, this.notation);
    if (form === this.firstForm && this.unusedParameters.length) {
      reader.notes.push(this.notation.formatMessage("unused", this.unusedParameters.join(", ")));
    }
    reader.showRemarks();
    const selector = `[data-for=${getDataAttribute(form, "section")}]`;
    for (const container of getElements(document, selector)) showSolution(container, solution);
    this.linkedValues = solution.linkedValues ?? this.linkedValues;
  }

  /** The study's link replaces the first form's values, and keeps those of every other form. */
  private updateLinks(search: string): void {
    const studyLink = getElement(document, "a.hand-over", HTMLAnchorElement);
    const keptForms = this.forms.filter(
      (form) =>
        form !== this.firstForm && (this.sharedForms.has(form) || form.contains(studyLink)),
    );
    const entries = [...Object.entries(this.linkedValues), ...keptForms.flatMap(serializeForm)];
    studyLink.href = `?${new URLSearchParams(entries)}#top`;
    for (const link of getElements<HTMLAnchorElement>(document, "a.language"))
      link.search = search;
  }

  private loadAddress(): void {
    clearTimeout(this.retryTimer);
    const query = new URLSearchParams(location.search);
    const getFieldNames = (form: HTMLFormElement) => getInputs(form).map(({ name }) => name);
    for (const form of this.forms) loadForm(form, location.search);
    this.sharedForms = new Set(
      this.forms.filter((form) => getFieldNames(form).some((name) => query.has(name))),
    );
    this.unusedParameters = findUnusedParameters(query, this.forms.flatMap(getFieldNames));
    for (const form of this.forms) this.updateSolution(form);
    this.updateLinks(location.search);
  }

  /** The fragment names the section of `changedForm`, so that a shared address opens there. */
  private saveAddress(changedForm: HTMLFormElement): void {
    const entries = this.forms.filter((form) => this.sharedForms.has(form)).flatMap(serializeForm);
    const url = new URL(location.href);
    url.search = new URLSearchParams(entries).toString();
    url.hash = changedForm === this.firstForm ? "" : getDataAttribute(changedForm, "section");
    this.updateLinks(url.search);
    clearTimeout(this.retryTimer);
    try {
      history.replaceState(null, "", url);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "SecurityError")) throw error;
    }
    // Browsers rate-limit replaceState, some of them silently.
    if (location.href !== url.href) {
      const retry = () => this.saveAddress(changedForm);
      this.retryTimer = window.setTimeout(retry, ADDRESS_RETRY_DELAY_MS);
    }
  }
}

export function initializeCalculator(): void {
  new Calculator().start();
}
