/** The entries of words.yml that the template embedded in this page, in the page's language. */
import { getElement } from "./dom.ts";
import { formatTemplate, type TemplateValues } from "./template.ts";

export type Messages = Readonly<Record<string, string>>;

let messages: Messages | undefined;

/** Returns all messages, to pass to logic that does not use the DOM. */
export function getMessages(): Messages {
  return (messages ??= JSON.parse(getElement(document, "#words").textContent) as Messages);
}

/** Returns the message `key` with its placeholders replaced. Throws if the page lacks it. */
export function getMessage(key: string, values?: TemplateValues): string {
  const template = getMessages()[key];
  if (template === undefined) throw new Error(`This page has no message with the key "${key}"`);
  return formatTemplate(template, values);
}
