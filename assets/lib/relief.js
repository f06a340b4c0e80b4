import { Pixels } from './pixels.js';
import { DOWN, placeOf, RIGHT, SIDES, spotAt } from './shapes.js';

/** @typedef {import('./shapes.js').Spot} Spot */
/** @typedef {Set<Spot> | Map<Spot, unknown>} Shape */
/** @typedef {string | ((spot: Spot) => string | undefined)} Keys A legend's key for each pixel, or none. */

/**
 * A picture without edges, built up from shapes. It holds the keys of a legend, and is coloured last.
 * @extends {Map<Spot, string>}
 */
export class Relief extends Map {
  /**
   * @param {Shape} shape
   * @param {Keys} keys
   */
  fill(shape, keys) {
    for (const spot of shape.keys()) {
      const key = typeof keys === 'string' ? keys : keys(spot);
      if (key) this.set(spot, key);
    }
    return this;
  }

  /**
   * Swaps keys that are already drawn within a shape.
   * @param {Shape} shape
   * @param {Record<string, string>} swaps
   */
  tint(shape, swaps) {
    return this.fill(shape, (spot) => swaps[this.get(spot) ?? '']);
  }

  /**
   * Draws the pixels beside a shape.
   * @param {Shape} shape
   * @param {Keys} keys
   */
  surround(shape, keys) {
    const edge = new Set();
    for (const spot of shape.keys())
      for (const side of SIDES) if (!shape.has(spot + side)) edge.add(spot + side);
    return this.fill(edge, keys);
  }

  /**
   * Fills a shape with a band of light on its upper left and one of shade, `depth` wide, on its lower right.
   * @param {Shape} shape
   * @param {string} ramp Keys for outline, shade, base and light.
   * @param {number} depth
   */
  emboss(shape, [, shade, base, light], depth) {
    const toShade = depth * RIGHT + Math.ceil(depth / 2) * DOWN;
    const toLight = -Math.ceil(depth / 3) * RIGHT - Math.ceil(depth / 2) * DOWN;
    return this.fill(shape, (spot) =>
      !shape.has(spot + toShade) ? shade : shape.has(spot + toLight) ? base : light,
    );
  }

  /**
   * @param {string[]} rows In which a dot is transparent.
   * @param {number} left
   * @param {number} top
   */
  stamp(rows, left, top) {
    rows.forEach((row, y) =>
      [...row].forEach((key, x) => key !== '.' && this.set(spotAt(left + x, top + y), key)),
    );
    return this;
  }

  /** @param {Relief} source */
  draw(source) {
    for (const [spot, key] of source) this.set(spot, key);
    return this;
  }

  /** @param {(spot: Spot) => boolean} isKept */
  where(isKept) {
    return new Relief().fill(this, (spot) => (isKept(spot) ? this.get(spot) : undefined));
  }

  /**
   * The smallest picture that holds what is drawn, at least 1×1, and where its top left corner is.
   * @param {Record<string, string>} legend
   */
  cropped(legend) {
    const places = this.size ? [...this.keys()].map(placeOf) : [[0, 0]];
    const [columns, rows] = [0, 1].map((axis) => places.map((place) => place[axis]));
    const [left, top] = [Math.min(...columns), Math.min(...rows)];
    const pixels = new Pixels(Math.max(...columns) - left + 1, Math.max(...rows) - top + 1);
    [...this.values()].forEach((key, index) =>
      pixels.set(columns[index] - left, rows[index] - top, legend[key]),
    );
    return { pixels, left, top };
  }
}
