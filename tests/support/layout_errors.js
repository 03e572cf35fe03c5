// What a reader would find wrong with a page's layout at the present width.
() => {
  const faults = [];
  const words = (element) => JSON.stringify(element.textContent.trim().slice(0, 50));
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const box of document.querySelectorAll(".formula, .md-typeset__scrollwrap")) {
    const extra = box.scrollWidth - box.clientWidth;
    if (extra > 1) faults.push(`${words(box)} is ${extra}px too wide`);
  }
  for (const image of document.querySelectorAll("figure svg")) {
    const frame = image.getBoundingClientRect();
    const scale = frame.width / image.viewBox.baseVal.width;
    const labels = [...image.querySelectorAll("text")].filter((text) => text.textContent.trim());
    const boxes = labels.map((text) => text.getBoundingClientRect());
    labels.forEach((text, i) => {
      const box = boxes[i];
      const size = parseFloat(getComputedStyle(text).fontSize) * scale;
      if (size < 10) faults.push(`the label ${words(text)} is tiny`);
      const outside = Math.max(
        frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom,
      );
      if (outside > 4) faults.push(`the label ${words(text)} leaves its figure`);
      boxes.slice(0, i).forEach((other, j) => {
        const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
        const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
        // A line's box is taller than its letters, so neighbouring lines share a little.
        if (across > 0.5 && down > 0.45 * size && (across > 0.45 * size || box.width > box.height)) {
          faults.push(`the labels ${words(text)} and ${words(labels[j])} overlap`);
        }
      });
    });
  }
  return faults;
}
