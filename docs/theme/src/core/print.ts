/** A mode that print.css or teaching.css knows: with or without solutions, or a worksheet alone. */
export type PrintMode = "with" | "without" | "paper";

/** Prints the page in `mode`, and calls `onEnd` once when printing has ended. */
export function printInMode(mode: PrintMode, onEnd?: () => void): void {
  const { dataset } = document.documentElement;
  const listeners = new AbortController();
  const endPrinting = () => {
    listeners.abort();
    delete dataset.print;
    onEnd?.();
  };
  // A browser that refuses to print sends no afterprint.
  for (const type of ["afterprint", "pointerdown", "keydown"]) {
    addEventListener(type, endPrinting, { capture: true, signal: listeners.signal });
  }
  dataset.print = mode;
  print();
}
