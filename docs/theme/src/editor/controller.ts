/** Runs the listings of one page, and keeps each output consistent with the edits above it. */
import { dispatchAnswered } from "../core/events.ts";
import { getMessage, getMessages } from "../core/messages.ts";
import { convertToFailure } from "../python/errors.ts";
import { createPythonClient, type PythonClient, type Status } from "../python/index.ts";
import { describeFailure, describeResult } from "./feedback.ts";
import { Listing, type ListingHandlers } from "./listing.ts";
import type { RunResult } from "./protocol.ts";
import {
  createRunCall,
  findEditedDependencies,
  MAX_CODE_LENGTH,
  RUNNER_MODULES,
} from "./request.ts";

export class PageController implements ListingHandlers {
  readonly listings: readonly Listing[];
  #python?: PythonClient;
  /** The operation that owns the interpreter, with the listing that shows its output. */
  #operation?: { listing: Listing };

  constructor(elements: readonly HTMLElement[]) {
    this.listings = elements.map((element) => new Listing(element, this));
  }

  onSubmit(listing: Listing): void {
    void (listing.isOpen ? this.#runWithDependents(listing) : this.#open(listing));
  }

  onStop(): void {
    this.#operation?.listing.output.appendFeedback({ text: getMessage("run_stopped") });
    this.#endOperation();
    this.#python?.stop();
  }

  onCodeChange(changed: Listing): void {
    for (const listing of this.listings) {
      const usedKeys = [listing, ...this.#findDependencies(listing)].flatMap(
        ({ dependencyKeys }) => dependencyKeys,
      );
      if (listing !== changed && !usedKeys.includes(changed.key)) continue;
      const isBusy = this.#operation?.listing === listing;
      if (listing !== changed && !isBusy && this.#isOriginal(listing)) listing.output.clear();
      else listing.output.markStale();
      if (!isBusy) listing.output.setNote(this.#describeDependencies(listing));
      this.#updateStaticOutput(listing);
    }
  }

  #findDependencies(listing: Listing): Listing[] {
    return findEditedDependencies(listing, this.listings);
  }

  #isOriginal(listing: Listing): boolean {
    return listing.getEditedCode() === undefined && !this.#findDependencies(listing).length;
  }

  #canRunAutomatically(listing: Listing): boolean {
    return [listing, ...this.#findDependencies(listing)].every(
      (each) => each.isCodeConfirmed || each.getEditedCode() === undefined,
    );
  }

  #describeDependencies(listing: Listing): string {
    return this.#findDependencies(listing).length ? getMessage("run_uses_edits") : "";
  }

  #updateStaticOutput(listing: Listing): void {
    const isBusy = this.#operation?.listing === listing;
    if (isBusy || !listing.output.isEmpty) listing.setStaticOutputState("replaced");
    else if (this.#isOriginal(listing)) listing.setStaticOutputState("current");
    else listing.setStaticOutputState(listing.isOpen ? "replaced" : "stale");
  }

  async #open(listing: Listing): Promise<void> {
    try {
      await listing.open();
    } catch (error) {
      listing.output.clear();
      const failure = convertToFailure(error, "download");
      return listing.output.appendFeedback(describeFailure(failure, getMessages()));
    }
    if (!listing.isTask && this.#canRunAutomatically(listing)) {
      return this.#runWithDependents(listing);
    }
    // Starting Python is not worth stopping another listing's run.
    if (this.#operation) return this.#updateStaticOutput(listing);
    await this.#execute(listing, { startOnly: true });
  }

  async #runWithDependents(listing: Listing): Promise<void> {
    for (const each of [listing, ...this.#findDependencies(listing)]) each.isCodeConfirmed = true;
    if ((await this.#execute(listing))?.status !== "finished") return;
    for (const dependent of this.listings) {
      const isAffected = this.#findDependencies(dependent).includes(listing);
      const showsOutput = dependent.isOpen || dependent.hasStaticOutput;
      if (!isAffected || !showsOutput || !this.#canRunAutomatically(dependent)) continue;
      if (!(await this.#execute(dependent))) return;
    }
  }

  #endOperation(): void {
    const listing = this.#operation?.listing;
    this.#operation = undefined;
    if (!listing) return;
    listing.setRunning(false);
    listing.output.setNote(this.#describeDependencies(listing));
    this.#updateStaticOutput(listing);
  }

  /** Returns `undefined` if the listing did not run to a result. */
  async #execute(listing: Listing, { startOnly = false } = {}): Promise<RunResult | undefined> {
    this.#operation?.listing.output.appendFeedback({ text: getMessage("run_stopped") });
    this.#endOperation();
    const operation = (this.#operation = { listing });
    const isCurrent = () => this.#operation === operation;
    listing.output.clear();
    listing.setRunning(true);
    this.#updateStaticOutput(listing);

    let result: RunResult | undefined;
    try {
      result = await this.#callPython(listing, startOnly, isCurrent);
    } catch (error) {
      const feedback = describeFailure(convertToFailure(error, "download"), getMessages());
      if (isCurrent()) listing.output.appendFeedback(feedback);
    }
    if (!isCurrent()) return undefined;
    if (result) this.#showResult(listing, result);
    this.#endOperation();
    if (result && listing.element.parentElement?.querySelector("figure")) {
      listing.output.setNote(`${this.#describeDependencies(listing)} ${getMessage("run_figure")}`);
    }
    return result;
  }

  async #callPython(
    listing: Listing,
    startOnly: boolean,
    isCurrent: () => boolean,
  ): Promise<RunResult | undefined> {
    const listeners = {
      onStatus: (status: Status) => isCurrent() && listing.output.setStatus(status),
      onOutput: (text: string) => isCurrent() && listing.output.appendPrinted(text),
    };
    const { runtime } = await listing.loadProgram();
    const python = (this.#python ??= createPythonClient(runtime, RUNNER_MODULES));
    if (startOnly) {
      if (isCurrent()) await python.start(listeners);
      return undefined;
    }
    const dependencies = this.#findDependencies(listing);
    const lengths = [listing, ...dependencies].map((each) => each.getEditedCode()?.length ?? 0);
    if (Math.max(...lengths) > MAX_CODE_LENGTH) {
      const text = getMessage("run_too_long", { limit: MAX_CODE_LENGTH.toLocaleString("en") });
      listing.output.appendFeedback({ text, style: "wrong" });
      python.stop();
      return undefined;
    }
    const call = await createRunCall(listing, dependencies);
    return isCurrent() ? python.call<RunResult>(call, listeners) : undefined;
  }

  #showResult(listing: Listing, result: RunResult): void {
    const { output } = listing;
    if (result.call && result.callOutput) {
      output.appendPrinted(
        `${output.isEmpty ? "" : "\n"}>>> ${result.call}\n${result.callOutput}`,
      );
    }
    for (const feedback of describeResult(result, listing.key, getMessages())) {
      output.appendFeedback(feedback);
    }
    if (output.isEmpty) output.appendFeedback({ text: getMessage("run_no_output") });
    if (result.status === "passed") dispatchAnswered(listing.element, true);
  }
}
