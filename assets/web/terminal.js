// xterm.js, kept as large as its place in the page.

import { WebglAddon } from "./addon-webgl.js";
import { Terminal } from "./xterm.js";

const FONT = { least: 9, most: 17, width: 0.6, height: 1.2 }; // pixels; a cell's share of them
const WANTED = { columns: 54, rows: 24 }; // The font shrinks until there is room for this many.

export function openTerminal(place) {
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
  fit(terminal, place);
  new ResizeObserver(() => fit(terminal, place)).observe(place);
  place.terminal = terminal; // The browser tests read the screen from it.
  return terminal;
}

/** Return the width and height of a cell, and the corner of the first. */
export function cellBox(terminal) {
  const box = terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
  return new DOMRect(box.x, box.y, box.width / terminal.cols, box.height / terminal.rows);
}

function fit(terminal, place) {
  const { clientWidth: width, clientHeight: height } = place;
  const size = Math.min(width / WANTED.columns / FONT.width, height / WANTED.rows / FONT.height);
  terminal.options.fontSize = Math.max(FONT.least, Math.min(FONT.most, Math.floor(size)));
  const cell = cellBox(terminal);
  const [columns, rows] = [width / cell.width, height / cell.height].map(Math.floor);
  if (columns > 1 && rows > 1) terminal.resize(columns, rows);
}

/** Function keys, reload, paste, open and the address bar work as on any page. */
function belongsToBrowser(event) {
  return /^F\d+$/.test(event.key) || (event.ctrlKey && /^[rvol]$/i.test(event.key));
}
