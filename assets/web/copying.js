// Copy text to the clipboard, and show it too, since a browser may refuse.

import { element } from "./elements.js";

/** A share code becomes a link to this page. */
export function showCopied(title, text, isShareCode) {
  element("copied-title").textContent = isShareCode ? "A link to this level" : title;
  element("copied-text").value = isShareCode ? new URL(`#${text}`, location.href).href : text;
  element("copy-again").onclick = copy;
  element("copied").showModal();
  copy();
}

async function copy() {
  const field = element("copied-text");
  const focused = document.activeElement;
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.select(); // A plain http host has only the older way.
    isCopied = document.execCommand("copy");
    focused.focus();
  }
  element("copied-note").textContent = isCopied ? "Copied." : "Press Copy, or select it here.";
}
