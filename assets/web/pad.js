// The buttons of a touch screen. rodents_tui/ui/browser/buttons.py says which there are.

import { closeDialog, element, newButton } from "./elements.js";

/** Connect the buttons that are always there, and return the handler that makes the others. */
export function connectPad(send) {
  function connect(button, { command, repeats }) {
    button.onclick = (event) => {
      const isFromAPointer = event.detail > 0; // A screen reader's click is not.
      if (repeats && isFromAPointer) return;
      closeDialog();
      send("command", command);
    };
    if (repeats) button.onpointerdown = () => send("hold", command);
    return button;
  }

  /** Make some buttons anew, unless they are the same: a finger may be on one. */
  function fill(place, buttons) {
    const wanted = JSON.stringify(buttons);
    if (place.dataset.buttons === wanted) return;
    place.dataset.buttons = wanted;
    place.replaceChildren(...buttons.map((each) => connect(newButton(each.label), each)));
  }

  const pad = element("pad");
  for (const arrow of element("arrows").children) {
    connect(arrow, { command: arrow.dataset.command, repeats: true });
  }
  // These are the window's, because the button that is held may have been replaced.
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => event.target.id !== "pictures" && send("let_go"));
  }
  pad.oncontextmenu = (event) => event.preventDefault();
  element("show-more").onclick = () => {
    send("pause");
    element("more").showModal();
  };

  return {
    buttons({ bar, thumb, more, has_arrows, is_asking }) {
      fill(element("bar-buttons"), bar);
      fill(element("thumb"), thumb);
      fill(element("more-buttons"), more);
      pad.classList.toggle("has-arrows", has_arrows);
      pad.classList.toggle("is-asking", is_asking);
    },
  };
}
