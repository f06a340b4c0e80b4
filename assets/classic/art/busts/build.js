// How each person's head and shoulders differ from the average that the parts are drawn for.
import { named } from '../portraits/part.js';

/** @typedef {import('../portraits/cast.js').Person} Person */
/** @typedef {import('./marks.js').Fit} Fit */

const [NOSE_COLUMN, EYE_ROW, SPINE_COLUMN] = [55, 40, 47];

/** The far side of the face is as wide on everyone, since the far eye only just fits it. */
const FAR_SIDE = 1.04;

/** Scales for the head's width, its height above and below the eyes, and the shoulders' width. */
const SKULLS = {
  even: [1, 1, 1, 1],
  broad: [1.1, 1, 1.03, 1.04],
  squat: [1.08, 0.94, 0.96, 1.02],
  narrow: [0.95, 1, 1, 0.97],
  lanky: [0.96, 1.02, 1.08, 0.98],
  small: [0.97, 0.96, 0.95, 0.95],
  turned: [1.02, 1, 1, 1],
};

/** How far the crown tips forward and the chin back, and the shoulders rise and slope, for each pixel away. */
const POSES = {
  upright: { tilt: 0, shrug: 0, slope: 0 },
  hunched: { tilt: 0.03, shrug: 0.1, slope: 0 },
  forward: { tilt: 0.07, shrug: 0.05, slope: 0.05 },
  aloof: { tilt: -0.07, shrug: -0.02, slope: 0.05 },
  curious: { tilt: 0.04, shrug: 0, slope: -0.05 },
};

/** @type {(person: Person) => Fit} */
export function headFitOf(person) {
  const [wide, above, below] = named(SKULLS, person.skull);
  const { tilt } = named(POSES, person.pose);
  return ([x, y, radius]) => [
    NOSE_COLUMN + (x - NOSE_COLUMN) * (x < NOSE_COLUMN ? wide : FAR_SIDE) + (EYE_ROW - y) * tilt,
    EYE_ROW + (y - EYE_ROW) * (y < EYE_ROW ? above : below),
    radius,
  ];
}

/** @type {(person: Person) => Fit} */
export function bodyFitOf(person) {
  const wide = named(SKULLS, person.skull)[3] * named({ slim: 0.88, thick: 1 }, person.neck);
  const { shrug, slope } = named(POSES, person.pose);
  return ([x, y, radius]) => {
    const out = x - SPINE_COLUMN;
    return [SPINE_COLUMN + out * wide, y + out * slope - Math.abs(out) * shrug, radius * wide];
  };
}
