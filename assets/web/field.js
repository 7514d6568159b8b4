// On a touch screen, a real text field lies over the game's. So the keyboard comes and goes with
// it, and composing, pasting and moving the caret work as they do on any page.

import { element } from "./elements.js";

/** Connect the field, and return the handler that shows it, or with no place hides it. */
export function connectField(send, terminal) {
  const field = element("field");
  let shownFor = null;

  field.oninput = () => send("field", field.value);
  field.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) send("command", "confirm");
    if (event.key === "Escape") send("command", "back");
  };
  field.onpaste = (event) => {
    const text = event.clipboardData.getData("text");
    if (!text.trim().includes("\n")) return;
    event.preventDefault(); // The field would lose the lines of a board.
    terminal.paste(text);
  };

  return {
    field(wanted) {
      field.hidden = !wanted;
      if (!wanted) {
        shownFor = null;
        return terminal.focus();
      }
      const { offsetLeft, offsetTop } = element("pictures");
      const [left, top, width, height] = wanted.place;
      const sides = { left: offsetLeft + left, top: offsetTop + top, width, height };
      for (const [side, length] of Object.entries(sides)) field.style[side] = `${length}px`;
      if (shownFor !== wanted.prompt) {
        shownFor = wanted.prompt;
        field.value = wanted.value;
        field.ariaLabel = wanted.title;
        field.focus();
      }
    },
  };
}
