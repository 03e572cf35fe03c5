/** Shows the page's notice that a script failed, which offers to reload. */
export function showScriptFailure(): void {
  document.querySelector(".script-failed")?.removeAttribute("hidden");
}

/** Calls each initializer, so that an exception in one feature does not disable the others. */
export function initializeFeatures(...initializers: (() => void)[]): void {
  for (const initialize of initializers) {
    try {
      initialize();
    } catch (error) {
      showScriptFailure();
      reportError(error);
    }
  }
}
