import { PALETTE } from '../palette.js';

/** @typedef {string | null} Colour A palette name, or null for transparent. */
/** @typedef {Colour | ((x: number, y: number) => Colour)} Paint */
/** @typedef {[name: string, pixels: Pixels]} Sprite */

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/**
 * An ordered dither that shows `share` (0 to 1) of `over` on `under`.
 * @param {Colour} under
 * @param {Colour} over
 * @param {number} share
 * @returns {(x: number, y: number) => Colour}
 */
export function dither(under, over, share) {
  return (x, y) => (BAYER[(y & 3) * 4 + (x & 3)] < share * 16 ? over : under);
}

/**
 * A repeatable source of numbers from 0 up to 1, so that the art bakes the same every time.
 * @param {number} seed
 * @returns {() => number}
 */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

/** A picture in palette colours. Drawing is clipped to it, and a null paint leaves a pixel alone. */
export class Pixels {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    /** @type {Colour[]} */
    this.colours = new Array(width * height).fill(null);
  }

  /**
   * Reads rows of characters, one for each pixel. A dot is transparent.
   * @param {string} text
   * @param {Record<string, Colour>} legend
   */
  static fromGrid(text, legend) {
    const rows = text.trim().split(/\s+/);
    const pixels = new Pixels(rows[0].length, rows.length);
    rows.forEach((row, y) => {
      if (row.length !== pixels.width) throw new Error(`Grid row "${row}" is not ${pixels.width} wide`);
      [...row].forEach((key, x) => {
        if (key === '.') return;
        if (!(key in legend)) throw new Error(`The legend lacks "${key}", used in row "${row}"`);
        pixels.set(x, y, legend[key]);
      });
    });
    return pixels;
  }

  /** @type {(x: number, y: number) => boolean} */
  contains = (x, y) => x >= 0 && y >= 0 && x < this.width && y < this.height;

  /**
   * @param {number} x
   * @param {number} y
   */
  get(x, y) {
    return this.contains(x, y) ? this.colours[y * this.width + x] : null;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {Paint} paint
   */
  set(x, y, paint) {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    if (!this.contains(column, row)) return this;
    const colour = typeof paint === 'function' ? paint(column, row) : paint;
    if (colour === null) return this;
    if (!PALETTE.has(colour)) throw new Error(`"${colour}" is not in the palette`);
    this.colours[row * this.width + column] = colour;
    return this;
  }

  /**
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   * @param {Paint} paint
   */
  rect(left, top, width, height, paint) {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.set(x, y, paint);
    return this;
  }

  /** @param {Paint} paint */
  fill(paint) {
    return this.rect(0, 0, this.width, this.height, paint);
  }

  /**
   * @param {number} centreX
   * @param {number} centreY
   * @param {number} radiusX
   * @param {number} radiusY
   * @param {Paint} paint
   */
  ellipse(centreX, centreY, radiusX, radiusY, paint) {
    for (let y = Math.floor(centreY - radiusY); y <= centreY + radiusY; y++) {
      for (let x = Math.floor(centreX - radiusX); x <= centreX + radiusX; x++) {
        const distance = Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY);
        if (distance <= 1) this.set(x, y, paint);
      }
    }
    return this;
  }

  /**
   * @param {number} fromX
   * @param {number} fromY
   * @param {number} toX
   * @param {number} toY
   * @param {Paint} paint
   */
  line(fromX, fromY, toX, toY, paint) {
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
    for (let step = 0; step <= steps; step++) {
      const along = step / steps;
      this.set(Math.round(fromX + (toX - fromX) * along), Math.round(fromY + (toY - fromY) * along), paint);
    }
    return this;
  }

  /**
   * @param {number[][]} corners [x, y] pairs
   * @param {Paint} paint
   */
  polygon(corners, paint) {
    for (let y = 0; y < this.height; y++) {
      const crossings = corners
        .flatMap(([x1, y1], index) => {
          const [x2, y2] = corners[(index + 1) % corners.length];
          return y1 > y + 0.5 === y2 > y + 0.5 ? [] : [x1 + ((y + 0.5 - y1) * (x2 - x1)) / (y2 - y1)];
        })
        .sort((a, b) => a - b)
        .map(Math.round);
      for (let at = 0; at < crossings.length; at += 2) {
        this.rect(crossings[at], y, crossings[at + 1] - crossings[at], 1, paint);
      }
    }
    return this;
  }

  /** @param {Pixels} source */
  draw(source, left = 0, top = 0) {
    return this.rect(left, top, source.width, source.height, (x, y) => source.get(x - left, y - top));
  }

  /**
   * A copy in which each pixel is what `change` returns for it.
   * @param {(colour: Colour, x: number, y: number) => Colour} change
   */
  map(change) {
    return new Pixels(this.width, this.height).fill((x, y) => change(this.get(x, y), x, y));
  }

  /** @param {Record<string, Colour>} swaps */
  recoloured(swaps) {
    return this.map((colour) => (colour !== null && colour in swaps ? swaps[colour] : colour));
  }

  /** Twice the size with its steps rounded off (the Scale2x rule), so that its pixels are no bigger than any others. */
  doubled() {
    return new Pixels(this.width * 2, this.height * 2).fill((x, y) => {
      const [column, row, towardsX, towardsY] = [x >> 1, y >> 1, x & 1 ? 1 : -1, y & 1 ? 1 : -1];
      const beside = this.get(column + towardsX, row);
      const isCorner =
        beside === this.get(column, row + towardsY) &&
        beside !== this.get(column - towardsX, row) &&
        beside !== this.get(column, row - towardsY);
      return isCorner ? beside : this.get(column, row);
    });
  }

  mirrored() {
    return this.map((_, x, y) => this.get(this.width - 1 - x, y));
  }

  /**
   * A copy with `outline` on each transparent pixel beside a drawn one.
   * @param {Colour} outline
   */
  outlined(outline) {
    return this.map((colour, x, y) => {
      const touches = this.get(x - 1, y) || this.get(x + 1, y) || this.get(x, y - 1) || this.get(x, y + 1);
      return colour ?? (touches ? outline : null);
    });
  }
}
