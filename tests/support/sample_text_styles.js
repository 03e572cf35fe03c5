// For each way in which text looks on the page, the element with the least text that looks so.
() => {
  const OWN = ["color", "fill", "fontSize", "fontWeight", "textDecorationLine", "borderBottomStyle"];
  const backdrops = new Map([[null, ""]]);
  const backdrop = (element) => {
    if (!backdrops.has(element)) {
      const { backgroundColor, opacity } = getComputedStyle(element);
      const clear = backgroundColor === "rgba(0, 0, 0, 0)" && opacity === "1";
      backdrops.set(element, backdrop(element.parentElement) + (clear ? "" : backgroundColor + opacity));
    }
    return backdrops.get(element);
  };
  // axe passes no judgement on one character alone, or on what is hidden, clipped or covered.
  const isWord = (node) => node.nodeType === Node.TEXT_NODE && /\p{L}{2}|\d\d/u.test(node.data);
  const isOnView = (element) => {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    const box = element.getBoundingClientRect();
    const frame = (element.closest("pre") ?? document.body).getBoundingClientRect();
    return box.width > 0 && box.left >= frame.left && box.right <= frame.right;
  };
  const chosen = new Map();
  for (const element of document.body.querySelectorAll("*")) {
    if (![...element.childNodes].some(isWord) && !element.matches("input[type=text], textarea")) continue;
    if (!isOnView(element)) continue;
    const style = getComputedStyle(element);
    const place = element.localName === "a" ? element.parentElement.localName : "";
    const look = [element.localName, place, backdrop(element), ...OWN.map((name) => style[name])].join();
    const rival = chosen.get(look);
    if (!rival || element.textContent.length < rival.textContent.length) chosen.set(look, element);
  }
  return [...chosen.values()];
}
