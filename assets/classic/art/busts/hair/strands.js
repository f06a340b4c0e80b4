// Marks for hair, which is lit as one mass and then lock by lock.
import { seeded } from '../../../../lib/pixels.js';
import { around, curve, DOWN, placeOf, RIGHT } from '../../../../lib/shapes.js';
import { areaOf } from '../marks.js';

/** @typedef {import('../marks.js').Mark} Mark */

/** The tone of the mass, from 1 to 4: brightest at the upper left of the crown. */
function glowAt(/** @type {number} */ spot) {
  const [x, y] = placeOf(spot);
  return Math.max(x < 50 ? 2.1 : 1.75, 3.25 - Math.hypot(x - 40, (y - 17) * 1.3) / 22);
}

/** @type {(tone: number) => string} */
const keyOf = (tone) => String(Math.max(1, Math.min(4, Math.round(tone))));

/** @type {(path: string, lift?: number) => Mark} */
export const mass =
  (path, lift = -0.6) =>
  (hair, fit) =>
    hair.fill(areaOf(path, fit), (spot) => keyOf(glowAt(spot) + lift));

/** @type {(hair: import('../../../../lib/relief.js').Relief, spine: number[][]) => void} */
function drawLock(hair, spine) {
  const lock = around(spine);
  for (const [spot, { lit, far }] of lock) {
    const isParting = far > 0.12 && lit < 0 && !(lock.has(spot + RIGHT) && lock.has(spot + DOWN));
    hair.set(
      spot,
      keyOf(glowAt(spot) + (isParting ? -1.2 : lit > 0.05 && lit < 0.7 && far > 0.1 ? 0.65 : -0.1)),
    );
  }
}

/**
 * Locks that run from root to tip, spread evenly from one path to another of as many points.
 * @param {number} count
 * @param {number} radius
 * @param {string} first
 * @param {string} last
 * @param {number} tip The share of its radius that a lock keeps to its end.
 * @returns {Mark}
 */
export function locks(count, radius, first, last = first, tip = 0.15) {
  const [from, to] = [curve(first), curve(last)];
  if (from.length !== to.length) throw new Error(`"${first}" and "${last}" differ in length`);
  return (hair, fit) => {
    for (let lock = 0; lock < count; lock++) {
      const share = lock / Math.max(1, count - 1);
      const spine = from.map(([x, y], at) => {
        const far = at / (from.length - 1);
        const girth = Math.min(1, 0.65 + far * 1.5, tip + (1 - far) * 2.2);
        return fit([x + (to[at][0] - x) * share, y + (to[at][1] - y) * share, radius * girth]);
      });
      drawLock(hair, spine);
    }
  };
}

/**
 * Round curls that fill an outline and bulge from it.
 * @type {(radius: number, path: string) => Mark}
 */
export const curls = (radius, path) => (hair, fit) => {
  const shape = areaOf(path, fit);
  const random = seeded(shape.size);
  const [across, down] = [Math.round(radius * 2), Math.round(radius * 1.4)];
  hair.fill(shape, (spot) => keyOf(glowAt(spot) - 0.7));
  for (const centre of [...shape].reverse()) {
    const [column, row] = placeOf(centre);
    if (row % down || (column + (row / down) * (across / 2)) % across >= 1) continue;
    const [x, y] = [column, row].map((place) => place + Math.round((random() - 0.5) * radius * 0.8));
    for (const [spot, { lit }] of around([
      [x, y, radius],
      [x, y, radius],
    ])) {
      hair.set(spot, keyOf(glowAt(centre) + (lit > 0.2 && lit < 0.75 ? 0.6 : lit < -0.4 ? -1.1 : -0.3)));
    }
  }
};

/**
 * Hair clipped so short that the scalp shows.
 * @type {(path: string) => Mark}
 */
export const shaved = (path) => (hair, fit) =>
  hair.fill(areaOf(path, fit), (spot) => {
    const [x, y] = placeOf(spot);
    return y < 28 || (y < 35 && (x + y) % 2) ? '5' : '6';
  });

/**
 * Rows plaited close to the scalp.
 * @type {(...paths: string[]) => Mark}
 */
export const cornrows =
  (...paths) =>
  (hair, fit) => {
    for (const path of paths) {
      for (const [spot, { lit }] of around(curve(path).map(([x, y]) => fit([x, y, 1.9])))) {
        const isCrossing = placeOf(spot)[0] % 3 === 0;
        hair.set(spot, keyOf(glowAt(spot) + (lit > -0.1 && !isCrossing ? 0.7 : -0.5)));
      }
    }
  };

/**
 * A plait, whose strands cross from alternate sides.
 * @type {(path: string) => Mark}
 */
export const braid = (path) => (hair, fit) => {
  const spine = curve(path).map(fit);
  for (let at = spine.length - 3; at >= 0; at--) {
    const [[x, y, radius], [toX, toY]] = [spine[at], spine[at + 2]];
    const side = at % 2 ? 0.55 : -0.55;
    drawLock(hair, [
      [x + side * radius, y, radius * 0.6],
      [toX - side, toY, radius * 0.5],
    ]);
  }
};
