/** A listing's `output` element, and the status text beside its buttons. */
import { createElement, setText } from "../core/dom.ts";
import { getMessages } from "../core/messages.ts";
import type { Status } from "../python/index.ts";
import { describeStatus, type Feedback } from "./feedback.ts";

export class OutputView {
  readonly #output: HTMLElement;
  readonly #note: HTMLElement;
  readonly #progressBar = createElement("progress");
  readonly #statusText = createElement("span");

  constructor(output: HTMLElement, note: HTMLElement) {
    this.#output = output;
    this.#note = note;
  }

  get isEmpty(): boolean {
    return !this.#output.hasChildNodes();
  }

  clear(): void {
    this.#output.replaceChildren();
    this.#output.classList.remove("stale");
  }

  /** Shows that the output no longer belongs to the code. */
  markStale(): void {
    this.#output.classList.add("stale");
  }

  appendPrinted(text: string): void {
    const block =
      this.#output.querySelector("samp") ??
      this.#output.appendChild(createElement("samp", { tabIndex: 0 }));
    block.append(text);
  }

  appendFeedback({ text, style }: Feedback): void {
    const className = style ? `feedback ${style}` : "feedback";
    this.#output.append(createElement("span", { className }, text));
  }

  setNote(text: string): void {
    this.#note.textContent = text;
  }

  setStatus(status: Status): void {
    const text = describeStatus(status, getMessages());
    if (status.phase === "running") return this.setNote(text);
    if (status.phase === "starting") this.#progressBar.removeAttribute("value");
    else this.#progressBar.value = status.loadedBytes / status.totalBytes;
    this.#progressBar.setAttribute("aria-label", text);
    setText(this.#statusText, text);
    if (!this.#progressBar.isConnected) {
      this.#note.replaceChildren(this.#progressBar, this.#statusText);
    }
  }
}
