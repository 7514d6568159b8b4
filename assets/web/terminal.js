// xterm.js, kept as large as its place in the page.

import { WebglAddon } from "./addon-webgl.js";
import { isTouch } from "./elements.js";
import { Terminal } from "./xterm.js";

const LETTER = { width: 0.602, height: 1.2 }; // as a share of the font's size
// The font is between these sizes, in pixels, and leaves room for this many columns and rows.
const WITH_A_MOUSE = { least: 11, most: 17, columns: 80, rows: 24 };
const WITH_A_FINGER = { least: 13, most: 15, columns: 40, rows: 0 };
const ROW_FOR_A_FINGER = 22; // pixels; a row of a list is two of these

/** Open the terminal. `onResize` is given its grid whenever that may have changed. */
export function openTerminal(place, onResize) {
  const terminal = new Terminal({
    fontFamily: '"DejaVu Sans Mono", Menlo, Consolas, monospace',
    scrollback: 0,
    theme: { background: getComputedStyle(document.body).backgroundColor },
  });
  terminal.open(place);
  try {
    // WebGL draws half blocks exactly. With a font they may have stripes between them.
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  } catch (error) {
    console.warn("Drawing without WebGL:", error);
  }
  terminal.attachCustomKeyEventHandler((event) => !belongsToBrowser(event));
  if (isTouch) terminal.textarea.inputMode = "none"; // The keyboard comes with field.js.
  keepFocusOn(terminal);
  fit(terminal, place);
  new ResizeObserver(() => {
    fit(terminal, place);
    onResize(gridOf(terminal));
  }).observe(place);
  place.terminal = terminal; // The browser tests read the screen from it.
  return terminal;
}

/** Return where the terminal's characters are on the page. */
export function boxOf(terminal) {
  return terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
}

/** Return the terminal's measures, as `CharacterGrid` in rodents_tui/ui/browser/page.py has them. */
export function gridOf(terminal) {
  const { width, height } = boxOf(terminal);
  return {
    columns: terminal.cols,
    rows: terminal.rows,
    column_width: width / terminal.cols,
    row_height: height / terminal.rows,
    pixel_ratio: devicePixelRatio,
  };
}

function fit(terminal, place) {
  const { clientWidth: width, clientHeight: height } = place;
  const { least, most, columns, rows } = isTouch ? WITH_A_FINGER : WITH_A_MOUSE;
  const size = Math.min(width / columns / LETTER.width, height / rows / LETTER.height);
  terminal.options.fontSize = Math.max(least, Math.min(most, Math.floor(size)));
  if (isTouch) {
    const naturalHeight = gridOf(terminal).row_height / terminal.options.lineHeight;
    const lineHeight = Math.max((ROW_FOR_A_FINGER + 0.1) / naturalHeight, 1);
    // Each change redraws every letter, and rounding alone would make one each time.
    if (Math.abs(lineHeight - terminal.options.lineHeight) > 0.05) {
      terminal.options.lineHeight = lineHeight;
    }
  }
  const grid = gridOf(terminal);
  const fitting = [width / grid.column_width, height / grid.row_height].map(Math.floor);
  if (Math.min(...fitting) > 1) terminal.resize(...fitting);
}

/** Keys go to the game, whatever was clicked last, unless a dialog or a text field needs them. */
function keepFocusOn(terminal) {
  function focus() {
    if (!document.querySelector("dialog[open], #field:focus")) terminal.focus();
  }
  addEventListener("click", focus);
  document.addEventListener("close", focus, { capture: true });
}

/** Reload, paste, open, the address bar and the function keys but F2 work as on any page. */
function belongsToBrowser(event) {
  const isFunctionKey = /^F\d+$/.test(event.key) && event.key !== "F2";
  return isFunctionKey || (event.ctrlKey && /^[rvol]$/i.test(event.key));
}
