// Gives a flat form a volume, and finds the tone of each of its pixels under a light at the upper left.
import { DOWN, RIGHT, SIDES } from '../../../lib/shapes.js';

/** @typedef {import('./forms.js').Form} Form */
/** @typedef {Map<number, number>} Field A number for each spot. */

const LIGHT = { x: -0.52, y: -0.6, z: 0.61 };
/** How squarely a surface must face the light to rise to each tone above the darkest. */
const THRESHOLDS = [0.08, 0.44, 0.8, 0.975];
const OVER_RELAXATION = 1.75;

/** @type {(form: Form) => Field} Heights of the form blown up like a balloon, so that a disc becomes a ball. */
export function inflated(form) {
  const spots = [...form];
  const places = new Map(spots.map((spot, place) => [spot, place]));
  const neighbours = spots.map((spot) => SIDES.map((side) => places.get(spot + side) ?? spots.length));
  const swell = new Float64Array(spots.length + 1);
  for (let pass = 0; pass < 20 + Math.sqrt(spots.length) * 2; pass++) {
    neighbours.forEach(([up, left, right, down], place) => {
      const settled = (swell[up] + swell[left] + swell[right] + swell[down] + 1) / 4;
      swell[place] += (settled - swell[place]) * OVER_RELAXATION;
    });
  }
  return new Map(spots.map((spot, place) => [spot, 2 * Math.sqrt(swell[place])]));
}

/** @type {(form: Form, roundness: number) => Field} Tones from 0 to 4, of which 2 faces the viewer. */
export function tonesOf(form, roundness) {
  const heights = inflated(form);
  /** @type {(spot: number, step: number) => number} */
  const slope = (spot, step) =>
    (((heights.get(spot + step) ?? 0) - (heights.get(spot - step) ?? 0)) / 2) * roundness;
  return despeckled(
    new Map(
      [...form].map((spot) => {
        const [across, down] = [slope(spot, RIGHT), slope(spot, DOWN)];
        const facing = (LIGHT.z - LIGHT.x * across - LIGHT.y * down) / Math.hypot(across, down, 1);
        return [spot, THRESHOLDS.filter((threshold) => facing > threshold).length];
      }),
    ),
  );
}

/** @type {(form: Form, bands: string) => Field} Tones of a turned surface: the digits of `bands` span each row. */
export function bandsOf(form, bands) {
  return new Map(
    [...form].map((spot) => {
      let [left, right] = [spot, spot];
      while (form.has(left - RIGHT)) left -= RIGHT;
      while (form.has(right + RIGHT)) right += RIGHT;
      return [spot, Number(bands[Math.floor(((spot - left + 0.5) / (right - left + 1)) * bands.length)])];
    }),
  );
}

/** @type {(tones: Field) => Field} A pixel unlike three like neighbours joins them. */
function despeckled(tones) {
  return new Map(
    [...tones].map(([spot, tone]) => {
      const around = SIDES.map((side) => tones.get(spot + side));
      return [spot, around.find((one) => around.filter((other) => other === one).length >= 3) ?? tone];
    }),
  );
}
