// The screen's words, for screen readers.

import { element } from "./elements.js";

/** Show some lines. A screen reader reads out only the paragraphs that change. */
export function mirror(lines) {
  const region = element("mirror");
  while (region.children.length > lines.length) region.lastChild.remove();
  lines.forEach((line, index) => {
    const paragraph = region.children[index] ?? region.appendChild(document.createElement("p"));
    if (paragraph.textContent !== line) paragraph.textContent = line;
  });
}
