/**
 * The rows and values of a calculator form. The markup in calculator.md has:
 *
 * - `<template>`: one row, whose inputs have a `data-name`, and are named hit-1, hit-2 and so on.
 * - `data-opening`: the initial rows, as a query string.
 * - `.pair`: two probabilities that add up to 1. The derived one has the class `follows`.
 */

import { getDataAttribute, getElement, getElements, setText } from "../core/dom.ts";
import { countRows, type Entry } from "./address.ts";

const MAX_ROWS = 20;

export function getInputs(root: ParentNode, selector = "input"): HTMLInputElement[] {
  return getElements<HTMLInputElement>(root, selector);
}

export function getRows(form: HTMLFormElement): HTMLElement[] {
  return getElements(form, ".row");
}

/** Return the value of a text field or radio group, which is "" if no option is checked. */
export function getFieldValue(form: HTMLFormElement, name: string): string {
  const inputs = getInputs(form, `[name="${name}"]`);
  return inputs.find((input) => input.type !== "radio" || input.checked)?.value ?? "";
}

function getRowTemplate(form: HTMLFormElement): HTMLElement {
  return getElement(getElement(form, "template", HTMLTemplateElement).content, ".row");
}

function renumberRows(form: HTMLFormElement): void {
  const rows = getRows(form);
  for (const [index, row] of rows.entries()) {
    for (const input of getInputs(row)) {
      input.name = `${getDataAttribute(input, "name")}-${index + 1}`;
    }
    for (const label of getElements(row, ".place")) setText(label, String(index + 1));
    getElement(row, ".remove").hidden = rows.length <= Number(form.dataset.fewest);
  }
  getElement(form, ".add").hidden = rows.length >= MAX_ROWS;
}

export function addRow(form: HTMLFormElement, source = getRowTemplate(form)): HTMLElement {
  const row = source.cloneNode(true) as HTMLElement;
  // A copied radio button that kept its name would uncheck its original.
  for (const input of getInputs(row)) input.name = "";
  getElement(form, ".rows").append(row);
  renumberRows(form);
  return row;
}

export function removeRow(form: HTMLFormElement, row: HTMLElement): void {
  row.remove();
  renumberRows(form);
}

/** If `input` is in a pair, derive the other value from it. */
export function markAsSource(input: HTMLInputElement): void {
  const pair = input.closest(".pair");
  if (!pair) return;
  for (const member of getInputs(pair)) member.classList.toggle("follows", member !== input);
}

/** Recreate the rows that `query` needs. If it has none, add the initial rows' values to it. */
function loadRows(form: HTMLFormElement, query: URLSearchParams): void {
  const names = getInputs(getRowTemplate(form)).map((input) => getDataAttribute(input, "name"));
  if (!countRows(query, names, MAX_ROWS)) {
    for (const [name, value] of new URLSearchParams(form.dataset.opening)) query.set(name, value);
  }
  for (const row of getRows(form)) row.remove();
  const rowCount = Math.max(countRows(query, names, MAX_ROWS), Number(form.dataset.fewest));
  for (let index = 0; index < rowCount; index++) addRow(form);
}

/** Set every field from the query string `search`, or else to its initial value. */
export function loadForm(form: HTMLFormElement, search: string): void {
  const query = new URLSearchParams(search);
  if (form.querySelector("template")) loadRows(form, query);
  for (const input of getInputs(form)) {
    const value = query.get(input.name);
    if (input.type !== "radio") input.value = value ?? input.defaultValue;
    else input.checked = value === null ? input.defaultChecked : value === input.value;
  }
  for (const pair of getElements(form, ".pair")) {
    const [first, second] = getInputs(pair);
    if (!first || !second) continue;
    first.classList.toggle("follows", !query.has(first.name));
    second.classList.toggle("follows", query.has(first.name) && !query.has(second.name));
  }
}

/** Return the form's part of the address. A radio group with no selection has an empty value. */
export function serializeForm(form: HTMLFormElement): Entry[] {
  const names = new Set(getInputs(form, "input:not(.follows)").map((input) => input.name));
  return [...names].map((name) => [name, getFieldValue(form, name)]);
}
