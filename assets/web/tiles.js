// Paint one tile: its pixels, and the text on it. `PageTile` in pictures.py says what one holds.

const FONT = '"DejaVu Sans Mono", Menlo, Consolas, monospace';
const TEXT_HEIGHT = 0.92; // the font's size, as a share of its box's height

/** Return a tile's pixels, which come as six hexadecimal digits each, as an image. */
export function imageOf({ width, height, pixels }) {
  const image = new ImageData(width, height);
  const view = new DataView(image.data.buffer);
  for (let index = 0; index < width * height; index++) {
    const colour = pixels.slice(6 * index, 6 * index + 6);
    view.setUint32(4 * index, parseInt(`${colour}ff`, 16));
  }
  return image;
}

/** Scale an image up with hard edges, or down without dropping whole lines of it. */
export function drawScaled(context, image, left, top, width, height) {
  context.imageSmoothingEnabled = width < image.width;
  context.drawImage(image, left, top, width, height);
}

/** Write a tile's labels. Their boxes are measured in tiles. */
export function writeLabels(context, labels, left, top, side) {
  context.textAlign = "center";
  for (const label of labels) {
    const [x, y] = [left + label.left * side, top + label.top * side].map(Math.round);
    const [width, height] = [label.width * side, label.height * side].map(Math.round);
    context.fillStyle = label.paper;
    context.fillRect(x, y, width, height);
    context.fillStyle = label.ink;
    context.font = `bold ${height * TEXT_HEIGHT}px ${FONT}`;
    context.fillText(label.text, x + width / 2, y + height * 0.84, width);
  }
}

/** A picture that never changes, such as a piece in the help. It may be shown in many places. */
export class Still {
  constructor(tile, columns, rows) {
    Object.assign(this, { columns, rows, labels: tile.labels });
    this.image = document.createElement("canvas");
    Object.assign(this.image, { width: tile.width, height: tile.height });
    this.image.getContext("2d").putImageData(imageOf(tile), 0, 0);
  }

  /** Paint it in the middle of each of its places, as large as it fits there. */
  paint(context, { runs, columnWidth, rowHeight }) {
    const { image, columns, rows } = this;
    const scale = Math.min((columns * columnWidth) / image.width, (rows * rowHeight) / image.height);
    const [width, height] = [image.width * scale, image.height * scale].map(Math.floor);
    const corners = new Map();
    for (const run of runs) {
      const [x, y] = [run.x - run.column, run.y - run.row];
      corners.set(`${x},${y}`, [x, y]);
    }
    for (const [x, y] of corners.values()) {
      const left = Math.round((x + columns / 2) * columnWidth - width / 2);
      const top = Math.round((y + rows / 2) * rowHeight - height / 2);
      drawScaled(context, image, left, top, width, height);
      writeLabels(context, this.labels, left, top, width);
    }
  }
}
