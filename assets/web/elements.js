// Small helpers for the page's elements.

/** Is there a touch screen, and no mouse? page.css asks the same. */
export const isTouch = matchMedia("(pointer: coarse)").matches;

export function element(id) {
  return document.getElementById(id);
}

export function newButton(label, onClick) {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = label;
  button.onclick = onClick;
  return button;
}

/** Close the dialog that is open, and return whether there was one. */
export function closeDialog() {
  const dialog = document.querySelector("dialog[open]");
  dialog?.close();
  return dialog !== null;
}
