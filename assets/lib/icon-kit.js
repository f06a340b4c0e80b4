// The tools that item icons, skill icons and flares are drawn with.
import { Pixels } from './pixels.js';

/** @typedef {{ pixels: Pixels, x: number, y: number }} Layer */
/** @typedef {string | null} Key A character of the legend, or null for transparent. */

/** The grid characters of each ramp, from dark to light. A space skips a step. */
const KEYS = {
  ink: 'Kkj',
  slate: '01234W',
  blue: '  nNbB',
  cyan: 'adcC',
  violet: 'tuvVU',
  pink: 'mMpP',
  red: 'xXrR',
  orange: 'qoO',
  gold: 'zZyYH',
  green: 'eEgGL',
  skin: '   i sSfF',
  wood: ' 6789',
};

const LEGEND = Object.fromEntries(
  Object.entries(KEYS).flatMap(([ramp, keys]) =>
    [...keys].flatMap((key, step) => (key === ' ' ? [] : [[key, `${ramp}${step}`]])),
  ),
);

/**
 * Warm ramps take a warm outline. The others take ink, since their own darkest steps melt into a blue cell.
 * @type {Record<string, string>}
 */
const WARM_OUTLINES = {
  pink: 'skin0',
  red: 'skin0',
  orange: 'skin0',
  gold: 'wood0',
  skin: 'skin0',
  wood: 'skin0',
};

/** Room for an outline, and outside it for the glow that the game draws. */
const MARGIN = 2;

/**
 * Reads a picture written in the legend's characters. Rows may leave off their trailing dots.
 * @param {TemplateStringsArray} text
 */
export function grid([text]) {
  const rows = text.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return Pixels.fromGrid(rows.map((row) => row.padEnd(width, '.')).join('\n'), LEGEND);
}

/**
 * A square picture painted from each pixel's place relative to the centre. `turn` runs clockwise from 0
 * at the top to 1.
 * @param {number} size
 * @param {(place: { x: number, y: number, radius: number, turn: number }) => Key} paint
 */
export function radial(size, paint) {
  return new Pixels(size, size).fill((column, row) => {
    const [x, y] = [column + 0.5 - size / 2, row + 0.5 - size / 2];
    const key = paint({ x, y, radius: Math.hypot(x, y), turn: (Math.atan2(x, -y) / (2 * Math.PI) + 1) % 1 });
    return key === null ? null : LEGEND[key];
  });
}

/**
 * A sphere lit from the upper left.
 * @param {number} size
 * @param {string} tones shadow, base, light and highlight
 */
export function ball(size, tones) {
  return radial(size, ({ x, y, radius }) => {
    if (radius > size / 2) return null;
    const fromLight = (/** @type {number} */ offset) => Math.hypot(x / size + offset, y / size + offset);
    if (fromLight(0.2) < 0.1) return tones[3];
    if (fromLight(0.14) < 0.28) return tones[2];
    return tones[fromLight(0.09) < 0.48 ? 1 : 0];
  });
}

/**
 * A round band, lit on its upper left.
 * @param {number} size
 * @param {number} thickness
 * @param {string} tones shadow, base and light
 */
export function ring(size, thickness, tones) {
  return radial(size, ({ x, y, radius }) => {
    if (radius > size / 2 || radius <= size / 2 - thickness) return null;
    const facing = -(x + y) / radius;
    return tones[facing > 0.6 ? 2 : facing > -0.7 ? 1 : 0];
  });
}

/**
 * A copy with each character of `from` repainted as the one at the same place in `to`.
 * @param {Pixels} pixels
 * @param {string} from
 * @param {string} to
 */
export function repainted(pixels, from, to) {
  return pixels.recoloured(Object.fromEntries([...from].map((key, at) => [LEGEND[key], LEGEND[to[at]]])));
}

/** @param {Pixels} pixels */
export function halfTurned(pixels) {
  return pixels.map((_, x, y) => pixels.get(pixels.width - 1 - x, pixels.height - 1 - y));
}

/**
 * A layer without an outline, for markings and light.
 * @param {number} x
 * @param {number} y
 * @param {Pixels} pixels
 * @returns {Layer}
 */
export function bare(x, y, pixels) {
  return { pixels, x, y };
}

/**
 * A layer with a dark outline, which lies outside the given corner.
 * @param {number} x
 * @param {number} y
 * @param {Pixels} pixels
 * @returns {Layer}
 */
export function solid(x, y, pixels) {
  const padded = new Pixels(pixels.width + 2, pixels.height + 2).draw(pixels, 1, 1);
  const outlined = padded.map((colour, column, row) => {
    const beside =
      padded.get(column, row - 1) ??
      padded.get(column - 1, row) ??
      padded.get(column + 1, row) ??
      padded.get(column, row + 1);
    return colour ?? (beside && (WARM_OUTLINES[beside.slice(0, -1)] ?? 'ink0'));
  });
  return bare(x - 1, y - 1, outlined);
}

/**
 * Draws layers from back to front on a square.
 * @param {number} size
 * @param {Layer[]} layers
 */
export function stacked(size, layers) {
  return layers.reduce((picture, { pixels, x, y }) => picture.draw(pixels, x, y), new Pixels(size, size));
}

/**
 * The sprites `effect/<id>`, 24×24. Layers are placed in the 20×20 middle, and only outlines and light
 * may reach one pixel past it. Throws for an icon that touches the outermost ring.
 * @param {Record<string, Layer[]>} table
 * @returns {Generator<import('./pixels.js').Sprite>}
 */
export function* icons(table) {
  for (const [id, layers] of Object.entries(table)) {
    const icon = stacked(
      24,
      layers.map(({ pixels, x, y }) => bare(x + MARGIN, y + MARGIN, pixels)),
    );
    for (let at = 0; at < 24; at++) {
      if (icon.get(at, 0) || icon.get(at, 23) || icon.get(0, at) || icon.get(23, at)) {
        throw new Error(`The icon of ${id} touches the ring kept for its glow`);
      }
    }
    yield [`effect/${id}`, icon];
  }
}
