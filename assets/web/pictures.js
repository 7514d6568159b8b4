// Real pixels, on a canvas over the terminal. The far side is rodents_tui/ui/browser/pictures.py.
//
// Where a picture belongs, the app writes concealed spaces whose colour holds the picture's number.
// A picture is painted only over those, so whatever the app draws on top of it stays readable.

import { Board } from "./board.js";
import { boxOf } from "./terminal.js";
import { Still } from "./tiles.js";

/** Keep the canvas painted, and return the handlers for the game's messages. */
export function connectPictures(terminal, canvas) {
  const pictures = new Map(); // by number
  let places = new Map();
  let request = null;

  function paintSoon() {
    request ??= requestAnimationFrame((now) => {
      request = null;
      paint(canvas, terminal, pictures, places, now);
      if ([...places.keys()].some((number) => pictures.get(number)?.isGliding?.(now))) paintSoon();
    });
  }

  function findAndPaint() {
    places = findPlaces(terminal);
    paintSoon();
  }

  terminal.onWriteParsed(findAndPaint);
  terminal.onResize(findAndPaint);
  addEventListener("resize", paintSoon);
  // The browser tests ask where the board is.
  canvas.boardInView = () => [...places.keys()].map((n) => pictures.get(n)).find((p) => p?.view);

  return {
    still(number, tile, columns, rows) {
      pictures.set(number, new Still(tile, columns, rows));
      paintSoon();
    },
    board(number, change) {
      if (!pictures.has(number)) pictures.set(number, new Board());
      pictures.get(number).update(change);
      paintSoon();
    },
    forget_picture: (number) => pictures.delete(number),
  };
}

/**
 * Return each picture's spaces, by its number, as runs along a row. A run is where it starts, its
 * length, and which column and row of the picture it starts with.
 */
function findPlaces(terminal) {
  const places = new Map();
  const cell = terminal.buffer.active.getNullCell();
  for (let y = 0; y < terminal.rows; y++) {
    const line = terminal.buffer.active.getLine(y);
    let run = null;
    for (let x = 0; x < terminal.cols; x++) {
      line.getCell(x, cell);
      const colour = cell.getFgColor();
      if (!cell.isInvisible()) run = null;
      else if (run?.colour === colour) run.length++;
      else {
        const [number, column, row] = [colour >> 10, (colour >> 4) & 63, colour & 15];
        run = { x, y, length: 1, colour, column, row };
        if (!places.has(number)) places.set(number, []);
        places.get(number).push(run);
      }
    }
  }
  return places;
}

/** Paint in the screen's own pixels, so that nothing is scaled afterwards. */
function paint(canvas, terminal, pictures, places, now) {
  const context = coverTerminal(canvas, terminal);
  const columnWidth = canvas.width / terminal.cols;
  const rowHeight = canvas.height / terminal.rows;
  for (const [number, runs] of places) {
    context.save();
    context.beginPath();
    for (const { x, y, length } of runs) {
      const [left, right] = [x, x + length].map((edge) => Math.round(edge * columnWidth));
      const [top, bottom] = [y, y + 1].map((edge) => Math.round(edge * rowHeight));
      context.rect(left, top, right - left, bottom - top);
    }
    context.clip();
    pictures.get(number)?.paint(context, { runs, columnWidth, rowHeight, now });
    context.restore();
  }
}

/** Lay the canvas exactly over the terminal's characters, clear it, and return its context. */
function coverTerminal(canvas, terminal) {
  const box = boxOf(terminal);
  const parent = canvas.parentElement.getBoundingClientRect();
  const inPixels = (length) => Math.round(length * devicePixelRatio);
  const [width, height] = [box.width, box.height].map(inPixels);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const sides = { left: box.x - parent.x, top: box.y - parent.y, width: box.width, height: box.height };
  for (const [side, length] of Object.entries(sides)) {
    canvas.style[side] = `${inPixels(length) / devicePixelRatio}px`;
  }
  const context = canvas.getContext("2d");
  context.clearRect(0, 0, width, height);
  return context;
}
