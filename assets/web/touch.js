// Fingers: a swipe is an arrow key, a tap is a click, and each button is a key.

import { cellBox } from "./terminal.js";

const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
};
const SWIPE = 24; // pixels
const REPEAT = { after: 450, every: 120 }; // milliseconds

export function connectTouch(terminal, screen) {
  const press = (key) => terminal.input(KEYS[key] ?? key);
  connectGestures(terminal, screen, press);
  for (const button of document.querySelectorAll("[data-key]")) connectButton(button, press);
  connectKeyboard(terminal.textarea, document.getElementById("show-keyboard"));
}

function connectGestures(terminal, screen, press) {
  let start = null; // where the finger came down, until it has swiped

  function on(type, handle) {
    const listener = (event) => {
      // Otherwise the browser would make a mouse click of it too, and xterm.js would scroll.
      event.preventDefault();
      event.stopPropagation();
      const { clientX: x, clientY: y } = event.changedTouches[0];
      handle(x, y);
    };
    screen.addEventListener(type, listener, { capture: true, passive: false });
  }

  on("touchstart", (x, y) => (start = { x, y }));
  on("touchmove", (x, y) => {
    if (!start || Math.hypot(x - start.x, y - start.y) < SWIPE) return;
    const [dx, dy] = [x - start.x, y - start.y];
    start = null;
    if (Math.abs(dx) > Math.abs(dy)) press(dx > 0 ? "right" : "left");
    else press(dy > 0 ? "down" : "up");
  });
  on("touchend", () => {
    if (start) click(terminal, start);
    start = null;
  });
}

/** Send what a terminal sends when the left button goes down and up. */
function click(terminal, { x, y }) {
  const cell = cellBox(terminal);
  const column = Math.floor((x - cell.x) / cell.width) + 1;
  const row = Math.floor((y - cell.y) / cell.height) + 1;
  if (column >= 1 && column <= terminal.cols && row >= 1 && row <= terminal.rows) {
    terminal.input(`\x1b[<0;${column};${row}M\x1b[<0;${column};${row}m`);
  }
}

function connectButton(button, press) {
  let timer;
  let hasRepeated = false;

  function repeat() {
    hasRepeated = true;
    press(button.dataset.key);
    timer = setTimeout(repeat, REPEAT.every);
  }

  button.onpointerdown = (event) => {
    event.preventDefault(); // The terminal keeps the focus.
    clearTimeout(timer);
    hasRepeated = false;
    if ("repeats" in button.dataset) timer = setTimeout(repeat, REPEAT.after);
  };
  button.onpointerup = button.onpointerleave = () => clearTimeout(timer);
  button.onclick = () => hasRepeated || press(button.dataset.key);
  button.oncontextmenu = (event) => event.preventDefault();
}

/** The on-screen keyboard comes up only when it is asked for, and stays down once it is left. */
function connectKeyboard(input, button) {
  input.inputMode = "none";
  input.addEventListener("blur", () => (input.inputMode = "none"));
  button.onpointerdown = (event) => event.preventDefault();
  button.onclick = () => {
    const wasUp = input.inputMode === "text";
    input.blur();
    input.inputMode = wasUp ? "none" : "text";
    input.focus();
  };
}
