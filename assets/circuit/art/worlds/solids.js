// Silhouettes written as paths, and the shading that makes them solid.
import { range } from '../../../lib/scenery.js';
import { around, curve, placeOf } from '../../../lib/shapes.js';
import { strata } from './lighting.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

/**
 * The [x, y] points of "x,y x,y".
 * @type {(path: string) => number[][]}
 */
export const corners = (path) => path.split(' ').map((point) => point.split(',').map(Number));

/**
 * Draws a tapering tube along the curve "x,y,radius x,y,radius", in `tones` from shade to light.
 * @type {(picture: Pixels, path: string, tones: string[]) => Pixels}
 */
export function tube(picture, path, tones) {
  for (const [spot, { lit }] of around(curve(path))) {
    const [x, y] = placeOf(spot);
    picture.set(x, y, tones[Math.min(tones.length - 1, Math.floor(((lit + 1) / 2) * tones.length))]);
  }
  return picture;
}

/**
 * Paints a silhouette by which way its edge faces. `paint` is given that as right and down, each from -1 to 1, and
 * both 0 further in than `bevel`.
 * @param {Pixels} shape
 * @param {number} bevel
 * @param {(right: number, down: number, x: number, y: number) => string} paint
 */
export function bevelled(shape, bevel, paint) {
  const reach = range(-bevel, bevel + 1, 1);
  const disc = reach
    .flatMap((x) => reach.map((y) => [x, y]))
    .filter(([x, y]) => Math.hypot(x, y) <= bevel + 0.5);
  const most = disc.reduce((sum, [x]) => sum + Math.max(x, 0), 0);
  return shape.map((colour, x, y) => {
    if (!colour) return null;
    let [right, down] = [0, 0];
    for (const [byX, byY] of disc) {
      if (!shape.get(x + byX, y + byY)) [right, down] = [right + byX, down + byY];
    }
    return paint(right / most, down / most, x, y);
  });
}

/**
 * A silhouette as a rounded solid in `tones`, dark to light, lit from the upper left.
 * @type {(shape: Pixels, tones: string[], bevel: number) => Pixels}
 */
export const rounded = (shape, tones, bevel) =>
  bevelled(shape, bevel, (right, down) => {
    const lit = Math.min(1, Math.max(0, 0.45 - 0.5 * right - 0.45 * down));
    return tones[Math.round(lit * (tones.length - 1))];
  });

/**
 * Draws something turned on a lathe, whose `profile` is "row,half width row,half width" from its top.
 * @type {(picture: Pixels, centreX: number, top: number, profile: string, tones: string[]) => Pixels}
 */
export function turned(picture, centreX, top, profile, tones) {
  const knots = corners(profile);
  knots.slice(1).forEach(([toRow, toHalf], index) => {
    const [fromRow, fromHalf] = knots[index];
    for (const row of range(fromRow, toRow, 1)) {
      const half = Math.round(fromHalf + ((toHalf - fromHalf) * (row - fromRow)) / (toRow - fromRow));
      const isUnderLip = row === fromRow && knots[index - 1]?.[0] === row && knots[index - 1][1] > half;
      const shine = strata(tones, (x) => 1 - Math.abs((x + 0.5 - centreX) / half + 0.45) / 1.35);
      picture.rect(centreX - half, top + row, half * 2, 1, isUnderLip ? tones[0] : shine);
    }
  });
  return picture;
}

/**
 * A solid hoop over [x, y, radius across, radius down], with `thickness` inside that.
 * @type {(picture: Pixels, area: number[], thickness: number, tones: string[]) => Pixels}
 */
export function hoop(picture, [centreX, centreY, radiusX, radiusY], thickness, tones) {
  return picture.ellipse(centreX, centreY, radiusX, radiusY, (x, y) => {
    const [right, down] = [x + 0.5 - centreX, y + 0.5 - centreY];
    if (Math.hypot(right / (radiusX - thickness), down / (radiusY - thickness)) < 1) return null;
    const out = Math.hypot(right / radiusX, down / radiusY);
    const across = 1 - ((1 - out) * 2 * Math.min(radiusX, radiusY)) / thickness;
    const facing = (-0.7 * right) / radiusX - (0.7 * down) / radiusY;
    const lit = 0.55 + 0.42 * across * facing + 0.16 * facing;
    return tones[Math.max(0, Math.min(tones.length - 1, Math.floor(lit * tones.length)))];
  });
}
