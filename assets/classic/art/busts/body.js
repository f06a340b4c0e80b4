// The torso and arms, in a person's outfit.
import { Relief } from '../../../lib/relief.js';
import { around, curve, placeOf } from '../../../lib/shapes.js';
import { named } from '../portraits/part.js';
import { bodyFitOf } from './build.js';
import {
  areaOf,
  CLOTH,
  creases,
  drawn,
  grid,
  lines,
  roll,
  shade,
  SKIN,
  solid,
  tinted,
  toneOf,
  TRIM,
} from './marks.js';
import { OUTFITS } from './outfits.js';

/** @typedef {import('../portraits/cast.js').Person} Person */
/** @typedef {import('./outfits.js').Outfit} Outfit */
/** @typedef {import('../../../lib/shapes.js').Point} Point */

const LAST_ROW = 111;
const TORSO = '36,71 27,76 17,81 20,98 22,122! 77,122! 78,98 77,82 67,77 57,72';
const FOLDS = [
  shade('22,97! 27,103 34,107! 27,107 28,120! 20,120!', '66,104! 73,99 78,92! 78,120! 70,120! 72,104'),
];

/** It reaches far up behind the head, so that no gap shows when the head moves. */
const NECK = '38,44! 54,44! 56,60 56.5,70 60,75! 57,79 50,81 41,78 34,73! 37.5,67';
const NECK_SHADE = [
  tinted({ l: 'h', b: 'h' }, '30,40! 62,40! 62,80! 52,77 42,70 30,62!'),
  tinted({ h: 's' }, '30,40! 62,40! 62,74! 52,72 43,66 30,56!'),
];

/** @type {import('./marks.js').Fit} */
const unfitted = (point) => point;

/**
 * An outlined arm.
 * @param {Outfit} outfit
 * @param {Point[]} spine
 * @param {number} hem How far along the spine a short sleeve reaches.
 * @param {number} stripe Where across the arm a stripe runs.
 */
function armOf({ sleeves, isStriped }, spine, hem, stripe) {
  const tube = around(spine);
  const end = { long: 2, short: hem, none: -1 }[sleeves];
  const arm = new Relief();
  for (const [spot, { lit, far, across }] of tube) {
    const isTrim =
      far > end - hem / 5 || (isStriped && far > 0 && far < 1 && Math.abs(across - stripe) < 0.17);
    arm.set(spot, toneOf(far > end ? SKIN : isTrim ? TRIM : CLOTH, lit));
  }
  return arm;
}

/** @type {(figure: Relief) => Relief} */
function outlined(figure) {
  const skin = figure.where((spot) => 'shbl'.includes(figure.get(spot) ?? ''));
  return new Relief().surround(figure, 'A').surround(skin, 'o').draw(figure);
}

/**
 * @param {Person} person
 * @param {Relief} farArm
 * @param {Relief} nearArm
 * @param {import('./marks.js').Mark[]} armMarks
 */
function dressed(person, farArm, nearArm, armMarks) {
  const [outfit, fit] = [named(OUTFITS, person.outfit), bodyFitOf(person)];
  const torso = drawn(FOLDS, fit, new Relief().emboss(areaOf(TORSO, fit), CLOTH, 5));
  const figure = drawn(armMarks, fit, outlined(farArm.draw(torso).draw(nearArm)));
  drawn(outfit.under ?? [], fit, figure);
  const neck = drawn(NECK_SHADE, fit, new Relief().emboss(areaOf(NECK, fit), SKIN, 2));
  figure.surround(neck, (spot) => (placeOf(spot)[1] < 73 ? 'o' : undefined)).draw(neck);
  return drawn(outfit.over, fit, figure);
}

/** @type {(figure: Relief) => Relief} */
const cutOff = (figure) => figure.where((spot) => placeOf(spot)[1] <= LAST_ROW);

/** @param {Person} person */
export function bodyOf(person) {
  const [outfit, fit] = [named(OUTFITS, person.outfit), bodyFitOf(person)];
  const [far, near] = ['76,89,8.5 80,103,8.5 82,120,8', '18,90,10 14,104,9.5 13,120,9'].map((path, side) =>
    armOf(outfit, curve(path).map(fit), 0.5, side ? 0.35 : -0.45),
  );
  const armpits = [lines('A', '24,96 23,104 22,118', '77,95 77,104 77,118'), creases('23,81 26,88 25,95')];
  return cutOff(drawn(outfit.shoulders ?? [], fit, dressed(person, far, near, armpits)));
}

/** From the shoulder to the wrist, for the far arm and the near one. They are the same on everyone. */
const RAISED_ARMS = [
  '69,90,9! 79,67,8.5 88,45,7! 82,29,7 71,7,5!',
  '27,90,9! 17,67,8.5 8,45,7! 14,29,7 25,7,5!',
];
const ELBOWS = creases('15,45 10,43', '15,46 11,49', '80,45 85,43', '80,46 84,49');

/** @param {Person} person */
export function liftingOf(person) {
  const outfit = named(OUTFITS, person.outfit);
  const [far, near] = RAISED_ARMS.map((path, side) => armOf(outfit, curve(path), 0.3, side ? -0.45 : 0.45));
  const cuffs =
    outfit.sleeves === 'long' ? [roll(CLOTH, '20,6,2.4 28,10,2.4'), roll(CLOTH, '76,6,2.4 68,10,2.4')] : [];
  return cutOff(drawn([ELBOWS, ...cuffs], unfitted, dressed(person, far, near, [])));
}

/**
 * The forearm, placed from the top left of a hand sprite. Its cuff hides that sprite's sweatband, and its elbow
 * reaches the frame's bottom even at the top of a pump.
 * @param {Person} person
 */
export function sleeveOf(person) {
  const outfit = named(OUTFITS, person.outfit);
  const isBare = outfit.sleeves !== 'long';
  const spine = curve(
    isBare ? '7,26,8! -1,30,9! -10,43,11 -18,58,11' : '7,26,10! -1,30,10.5! -10,43,12 -18,58,12',
  );
  const forearm = outlined(armOf({ ...outfit, sleeves: isBare ? 'none' : 'long' }, spine, 0, 0.35));
  const folds = isBare ? [] : [creases('3,39 -3,35 -6,29', '1,41 -6,41 -11,38')];
  const cuff = solid(outfit.cuff, '4,15! 15,15! 13.4,26 15,37! 4,37! 2,26', 3);
  return drawn(
    [...folds, cuff, creases('6,16 5,26 6,36', '10,16 9,26 10,36')],
    unfitted,
    forearm.where((spot) => placeOf(spot)[0] < 8),
  );
}

const NEAR_HAND = grid(19, -15)`
  .......ooooooooo
  .....oollllllllbo
  ....ollbbbbbbbbho
  ...ollbbbssssssooo
  ...olbbbllllllllbbo
  ..ollbbbbbbbbbbbbho
  ..olbbbbbhsssssssoo
  ..olbbbbllllllllbho
  ..olbbbbbbbbbbbbhho
  .ollbbbbbhsssssssoo
  .olbbbbbllllllbho
  .olbbbbbbbbbbbhho
  .olbbbbbbhhssssoo
  .olbbbbbbbhhhhhooooo
  .olbbbbbbbbbbbbbllbho
  .olbbbbbbbbbbbhhhhhso
  .olbbbbbbhhhhhsssooo
  .olbbbbbhhsssoooo
  .olbbbbhhssoo
  ..obbbhhhso
  ....obhhso
  ......oso`;

/** Both hands, which hold a trophy's base by its sides. */
export function grip() {
  const near = drawn([NEAR_HAND], unfitted);
  const hands = new Relief().draw(near);
  for (const [spot, key] of near) hands.set(spot + 95 - 2 * placeOf(spot)[0], key);
  return hands;
}
