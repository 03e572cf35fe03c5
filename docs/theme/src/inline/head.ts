/** Runs in the head of every page, before the first paint. */
import { showScriptFailure } from "../core/failure.ts";

document.documentElement.classList.replace("no-js", "js");

// A script that another script requests is async, and the requester reports its failure.
addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement && !target.async) showScriptFailure();
  },
  { capture: true },
);
