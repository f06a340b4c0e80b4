// How each person's head and shoulders differ from the average that the parts are drawn for.
import { named } from '../portraits/part.js';

/** @typedef {import('../portraits/cast.js').Person} Person */
/** @typedef {import('./marks.js').Fit} Fit */

export const FRAME = { width: 96, height: 112 };
const [NOSE_COLUMN, EYE_ROW, SPINE_COLUMN] = [55, 40, 47];

/** The far side of the face is as wide on everyone, since the far eye only just fits it. */
const FAR_SIDE = 1.04;

/** Scales for the head's width, and for its height above and below the eyes. */
const SKULLS = {
  even: [1, 1, 1],
  broad: [1.1, 1, 1.03],
  squat: [1.08, 0.94, 0.96],
  narrow: [0.95, 1, 1],
  lanky: [0.96, 1, 1.08],
  small: [0.97, 0.96, 0.95],
  turned: [1.02, 1, 1],
};

/** How far the crown tips forward and the chin back, for each row from the eyes. */
const TILTS = { upright: 0, hunched: 0.03, forward: 0.07, aloof: -0.07, curious: 0.04 };

/** The width of the shoulders, by neck. There are only two, since bodies that share a shape compress together. */
const SHOULDERS = { slim: 0.86, thick: 1 };
const SHOULDER_LIFT = 2;

/** @type {(person: Person) => Fit} */
export function headFitOf(person) {
  const [wide, above, below] = named(SKULLS, person.skull);
  const tilt = named(TILTS, person.pose);
  return ([x, y, radius]) => [
    NOSE_COLUMN + (x - NOSE_COLUMN) * (x < NOSE_COLUMN ? wide : FAR_SIDE) + (EYE_ROW - y) * tilt,
    EYE_ROW + (y - EYE_ROW) * (y < EYE_ROW ? above : below),
    radius,
  ];
}

/** @type {(person: Person) => Fit} */
export function bodyFitOf(person) {
  const wide = named(SHOULDERS, person.neck);
  return ([x, y, radius]) => [SPINE_COLUMN + (x - SPINE_COLUMN) * wide, y - SHOULDER_LIFT, radius * wide];
}
