// A board's picture. rodents_tui/ui/browser/board.py sends the cells that change, and the view.

import { drawScaled, imageOf, writeLabels } from "./tiles.js";

const SIDE = 16; // pixels of art to a cell
const GLIDE = 100; // milliseconds, as long as a piece takes to slide

export class Board {
  image = document.createElement("canvas");
  labelled = new Map(); // the cells that have text on them
  view = null; // where the board's corner is, and the side of a cell, in the page's pixels
  glide = null; // where the corner was, and when it began to move

  update({ size, tiles, cells, view, glides }) {
    if (size) {
      Object.assign(this.image, { width: size[0] * SIDE, height: size[1] * SIDE }); // This clears it.
      this.labelled.clear();
    }
    const context = this.image.getContext("2d");
    const images = tiles.map(imageOf);
    for (const [x, y, index] of cells) {
      context.putImageData(images[index], x * SIDE, y * SIDE);
      const { labels } = tiles[index];
      if (labels.length) this.labelled.set(`${x},${y}`, { x, y, labels });
      else this.labelled.delete(`${x},${y}`);
    }
    if (view) {
      const now = performance.now();
      this.glide = glides && this.view ? { from: this.cornerAt(now), since: now } : null;
      this.view = view;
    }
  }

  isGliding(now) {
    return this.glide !== null && now < this.glide.since + GLIDE;
  }

  cornerAt(now) {
    const { left, top } = this.view;
    if (!this.isGliding(now)) return [left, top];
    const progress = Math.max(now - this.glide.since, 0) / GLIDE;
    const [x, y] = this.glide.from;
    return [x + (left - x) * progress, y + (top - y) * progress];
  }

  paint(context, { now }) {
    if (!this.view || !this.image.width || !this.image.height) return;
    const [left, top] = this.cornerAt(now).map((length) => Math.round(length * devicePixelRatio));
    const side = Math.round(this.view.side * devicePixelRatio);
    const scale = side / SIDE;
    drawScaled(context, this.image, left, top, this.image.width * scale, this.image.height * scale);
    for (const { x, y, labels } of this.labelled.values()) {
      writeLabels(context, labels, left + x * side, top + y * side, side);
    }
  }
}
