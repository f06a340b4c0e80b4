import { Pixels } from '../../../lib/pixels.js';

/** @typedef {{ left: number, top: number, rows: string[] }} Part A grid and its place on the portrait. */
/** @typedef {Record<string, string>} Legend */

const SIZE = 48;

/** One lit curl after another, as steps added to the tone of the mass that they cover. */
const CURLS = ['+o-o+o', 'oo--oo', '-o+o--', 'o+oo-o', '--o-o+', 'o--ooo'];
/** @type {Record<string, number>} */
const CURL_STEPS = { '-': -0.8, o: 0, '+': 1 };

/**
 * A template tag for a grid drawn at this place. Rows may leave out their trailing dots.
 * @param {number} left
 * @param {number} top
 * @returns {(grid: TemplateStringsArray) => Part}
 */
export function part(left, top) {
  return ([grid]) => {
    const rows = grid.trim().split(/\s+/);
    const width = Math.max(...rows.map((row) => row.length));
    return { left, top, rows: rows.map((row) => row.padEnd(width, '.')) };
  };
}

/**
 * Like `part`, but each `@` becomes curled hair, brightest at the upper left.
 * @param {number} left
 * @param {number} top
 * @returns {(grid: TemplateStringsArray) => Part}
 */
export function curly(left, top) {
  return (grid) => {
    const { rows } = part(left, top)(grid);
    /** @type {(x: number, y: number) => string} */
    const tone = (x, y) => {
      const light = 3.2 - 2.3 * Math.hypot(x / rows[0].length - 0.33, y / rows.length - 0.18);
      const curl = CURL_STEPS[CURLS[y % CURLS.length][x % CURLS[0].length]];
      return String(Math.max(1, Math.min(4, Math.round(light + curl))));
    };
    return { left, top, rows: rows.map((row, y) => row.replace(/@/g, (_, x) => tone(x, y))) };
  };
}

/**
 * @param {Part} source
 * @param {number} right
 * @param {number} down
 * @returns {Part}
 */
export function moved(source, right, down) {
  return { ...source, left: source.left + right, top: source.top + down };
}

/**
 * The part reflected to the portrait's right, where cloth and hair turn away from the light.
 * @param {Part} source
 * @returns {Part}
 */
function shadedTwin({ left, top, rows }) {
  /** @type {Record<string, string>} */
  const darker = { D: 'C', Z: 'Y', 4: '3', 3: '2' };
  return {
    left: SIZE - left - rows[0].length,
    top,
    rows: rows.map((row) => [...row].reduce((twin, key) => (darker[key] ?? key) + twin, '')),
  };
}

/** @type {(half: Part) => Part[]} */
export const bothSides = (half) => [half, shadedTwin(half)];

/**
 * Gives each key the colour at the same place in `colours`.
 * @param {string} keys
 * @param {string[]} colours
 * @returns {Legend}
 */
export function keyed(keys, colours) {
  return Object.fromEntries([...keys].map((key, index) => [key, colours[index]]));
}

/**
 * The parts on one transparent portrait, later ones on top.
 * @param {Part[]} parts
 * @param {Legend} legend
 */
export function layer(parts, legend) {
  const pixels = new Pixels(SIZE, SIZE);
  for (const { left, top, rows } of parts) pixels.draw(Pixels.fromGrid(rows.join(' '), legend), left, top);
  return pixels;
}

/**
 * Looks up a name from the cast table, so that a misspelt one fails the bake.
 * @template T
 * @param {Record<string, T>} choices
 * @param {string} name
 */
export function named(choices, name) {
  if (!(name in choices)) throw new Error(`"${name}" is not one of ${Object.keys(choices).join(', ')}`);
  return choices[name];
}
