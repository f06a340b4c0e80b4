// Drawing tools for backdrops: banded gradients, light and shadow, and a canvas that tiles.
import { PALETTE } from '../palette.js';
import { Pixels, dither } from './pixels.js';

/** @typedef {import('./pixels.js').Paint} Paint */

/** Where each ramp continues below its darkest step. */
const BELOW_RAMP = new Map(
  Object.entries({
    ink0: 'ink0',
    slate0: 'ink2',
    blue0: 'ink1',
    cyan0: 'blue0',
    violet0: 'ink1',
    pink0: 'violet0',
    red0: 'skin0',
    orange0: 'red1',
    gold0: 'skin1',
    green0: 'ink1',
    skin0: 'ink0',
    rose0: 'wood1',
    wood0: 'ink1',
  }),
);

/** A picture whose left and right edges join, so that whatever is drawn on it tiles sideways. */
export class Frieze extends Pixels {
  /**
   * @param {number} x
   * @param {number} y
   */
  get(x, y) {
    return super.get(modulo(x, this.width), y);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {Paint} paint
   */
  set(x, y, paint) {
    const colour = typeof paint === 'function' ? paint(Math.floor(x), Math.floor(y)) : paint;
    return super.set(modulo(x, this.width), y, colour);
  }
}

/** @type {(value: number, period: number) => number} */
export const modulo = (value, period) => ((value % period) + period) % period;

/**
 * The signed distance from `value` to the nearest multiple of `period`.
 * @type {(value: number, period: number) => number}
 */
export const offsetFrom = (value, period) => modulo(value + period / 2, period) - period / 2;

/** @type {(from: number, below: number, step: number) => number[]} */
export const range = (from, below, step) =>
  Array.from({ length: Math.ceil((below - from) / step) }, (_, index) => from + index * step);

/**
 * @template T
 * @param {T[]} choices
 * @param {() => number} random
 */
export function pick(choices, random) {
  return choices[Math.floor(random() * choices.length)];
}

/**
 * Rounds `level` to a whole band, with a dithered seam between bands.
 * @type {(level: number, x: number, y: number) => number}
 */
function band(level, x, y) {
  const lower = Math.floor(level);
  const share = Math.round((level - lower - 0.5) * 8 + 2) / 4;
  return dither(null, 'ink0', share)(x, y) ? lower + 1 : lower;
}

/**
 * Bands of `colours`, from the first where `along` gives 0 to the last where it gives 1.
 * @param {string[]} colours
 * @param {(x: number, y: number) => number} along
 * @returns {(x: number, y: number) => string}
 */
export function bands(colours, along) {
  return (x, y) => colours[band(Math.min(Math.max(along(x, y), 0), 1) * (colours.length - 1), x, y)];
}

/** @type {(colours: string[], top: number, bottom: number) => (x: number, y: number) => string} */
export const gradient = (colours, top, bottom) => bands(colours, (_, y) => (y - top) / (bottom - top));

/**
 * The colour `steps` lighter along its ramp, or darker if `steps` is negative.
 * @type {(colour: string, steps: number) => string}
 */
export function stepped(colour, steps) {
  if (steps === 0) return colour;
  const direction = Math.sign(steps);
  const neighbour = colour.slice(0, -1) + (Number(colour.at(-1)) + direction);
  if (PALETTE.has(neighbour)) return stepped(neighbour, steps - direction);
  const beyond = steps < 0 ? BELOW_RAMP.get(colour) : colour === 'ink2' ? 'slate0' : colour;
  return stepped(beyond ?? colour, steps - direction);
}

/**
 * A paint that lightens or darkens what `picture` already shows. Fractions of a step are dithered.
 * @param {Pixels} picture
 * @param {number | ((x: number, y: number) => number)} steps
 * @returns {Paint}
 */
export function light(picture, steps) {
  return (x, y) => {
    const colour = picture.get(x, y);
    return colour && stepped(colour, band(typeof steps === 'number' ? steps : steps(x, y), x, y));
  };
}

/**
 * A pool of light, `steps` strong in the middle and fading to its rim.
 * @type {(picture: Pixels, x: number, y: number, radiusX: number, radiusY: number, steps: number) => void}
 */
export function glow(picture, centreX, centreY, radiusX, radiusY, steps) {
  const falloff = light(
    picture,
    (x, y) => steps * (1 - Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY) ** 1.5),
  );
  picture.ellipse(centreX, centreY, radiusX, radiusY, falloff);
}

/**
 * A shaft of light that widens and fades from one [x, y, half width] to another.
 * @type {(picture: Pixels, from: number[], to: number[], steps: number) => void}
 */
export function beam(picture, [fromX, fromY, fromHalf], [toX, toY, toHalf], steps) {
  picture.polygon(
    [
      [fromX - fromHalf, fromY],
      [fromX + fromHalf, fromY],
      [toX + toHalf, toY],
      [toX - toHalf, toY],
    ],
    light(picture, (_, y) => 0.25 + ((steps - 0.25) * (toY - y)) / (toY - fromY)),
  );
}

/**
 * Darkens the first `depth` rows into a flat top row, which the game extends upwards.
 * @type {(picture: Pixels, depth: number) => Pixels}
 */
export function fadeTop(picture, depth) {
  const dusk = light(picture, (_, y) => -5 * (1 - y / depth) ** 2);
  return picture.rect(0, 0, picture.width, depth, dusk).rect(0, 0, picture.width, 2, 'ink0');
}

/**
 * Horizontal stripes, one row for each colour.
 * @type {(picture: Pixels, left: number, top: number, width: number, colours: string[]) => void}
 */
export function moulding(picture, left, top, width, colours) {
  colours.forEach((colour, row) => picture.rect(left, top + row, width, 1, colour));
}

/**
 * A box of `colour`, lit along its top and left and shaded along the other edges.
 * @type {(picture: Pixels, left: number, top: number, width: number, height: number, colour: string) => void}
 */
export function slab(picture, left, top, width, height, colour) {
  picture.rect(left, top, width, height, stepped(colour, -1));
  picture.rect(left, top, width - 1, height - 1, stepped(colour, 1));
  picture.rect(left + 1, top + 1, width - 2, height - 2, colour);
}

/**
 * A round-headed opening.
 * @type {(picture: Pixels, centreX: number, top: number, radius: number, bottom: number, paint: Paint) => void}
 */
export function arch(picture, centreX, top, radius, bottom, paint) {
  picture.rect(centreX - radius, top, radius * 2, bottom - top, (x, y) => {
    if (Math.hypot(x + 0.5 - centreX, Math.max(top + radius - y - 0.5, 0)) > radius) return null;
    return typeof paint === 'function' ? paint(x, y) : paint;
  });
}

/**
 * The one-pixel rim of an ellipse.
 * @type {(picture: Pixels, x: number, y: number, radiusX: number, radiusY: number, paint: Paint) => void}
 */
export function ring(picture, centreX, centreY, radiusX, radiusY, paint) {
  /** @type {(x: number, y: number) => boolean} */
  const inside = (x, y) => Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY) <= 1;
  picture.ellipse(centreX, centreY, radiusX, radiusY, (x, y) => {
    if (inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1)) return null;
    return typeof paint === 'function' ? paint(x, y) : paint;
  });
}

/**
 * A thick, round-ended stroke through [x, y] points.
 * @type {(picture: Pixels, points: number[][], radius: number, paint: Paint) => Pixels}
 */
export function stroke(picture, points, radius, paint) {
  points.slice(1).forEach(([toX, toY], index) => {
    const [fromX, fromY] = points[index];
    for (const along of range(0, 1.001, 1 / Math.ceil(Math.hypot(toX - fromX, toY - fromY)))) {
      picture.ellipse(fromX + (toX - fromX) * along, fromY + (toY - fromY) * along, radius, radius, paint);
    }
  });
  return picture;
}

/**
 * Shades a silhouette as a solid lit from the upper left. It needs a pixel's margin for the outline.
 * @param {Pixels} shape
 * @param {string[]} tones outline, shadow, base and light
 * @param {number} depth how far the shadow reaches in
 */
export function modelled(shape, [outline, shadow, base, highlight], depth) {
  /** @type {(x: number, y: number) => boolean} */
  const solid = (x, y) => shape.get(x, Math.min(y, shape.height - 1)) !== null;
  const shaded = shape.map((colour, x, y) => {
    if (colour === null) return null;
    if (!solid(x - 1, y) || !solid(x, y - 1)) return highlight;
    if (depth > 2 && !solid(x + depth + 2, y + depth) && (x + y) % 2) return shadow;
    return solid(x + 1, y) && solid(x + depth, y + depth - 1) && solid(x, y + 1) ? base : shadow;
  });
  return shaded.outlined(outline);
}

/**
 * Stamps `source` with its middle at `centreX`.
 * @type {(picture: Pixels, source: Pixels, centreX: number, top: number) => Pixels}
 */
export const centred = (picture, source, centreX, top) =>
  picture.draw(source, centreX - (source.width >> 1), top);

/**
 * A four-pointed twinkle.
 * @type {(picture: Pixels, x: number, y: number, reach: number, colour: string) => void}
 */
export function sparkle(picture, x, y, reach, colour) {
  picture.line(x - reach, y, x + reach, y, colour).line(x, y - reach, x, y + reach, colour);
  picture.set(x, y, 'slate5');
}

/** @type {(rgb: number) => number[]} */
const channels = (rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];

/**
 * Coloured light: each colour becomes the palette's nearest to its product with `filter`.
 * @param {number[]} filter red, green and blue, from 0 to 1
 * @returns {Record<string, string>} swaps for `Pixels.recoloured`
 */
export function tinting(filter) {
  const swaps = [...PALETTE].map(([name, rgb]) => {
    const wanted = channels(rgb).map((value, channel) => value * filter[channel]);
    const errors = [...PALETTE.values()].map((candidate) =>
      channels(candidate).reduce((sum, value, at) => sum + [3, 4, 2][at] * (value - wanted[at]) ** 2, 0),
    );
    return [name, [...PALETTE.keys()][errors.indexOf(Math.min(...errors))]];
  });
  return Object.fromEntries(swaps);
}

/**
 * Monochrome: each colour becomes one of `tones`, dark to light, by its brightness.
 * @param {string[]} tones
 * @returns {Record<string, string>} swaps for `Pixels.recoloured`
 */
export function toning(tones) {
  const swaps = [...PALETTE].map(([name, rgb]) => {
    const [red, green, blue] = channels(rgb);
    return [name, tones[Math.floor(((red * 0.4 + green * 0.5 + blue * 0.1) / 256) * tones.length)]];
  });
  return Object.fromEntries(swaps);
}
