/** Runs before the first paint, so that the page's own example never shows under another URL. */
const { classList } = document.documentElement;
classList.toggle("shared", location.search !== "");
// By this event each deferred script has either run or failed.
document.addEventListener("DOMContentLoaded", () => {
  classList.toggle("stalled", !classList.contains("calculating"));
});
