// The torso, with its arms down or up, in a person's outfit.
import { Relief } from '../../../lib/relief.js';
import { curve, placeOf } from '../../../lib/shapes.js';
import { armOf, outlined } from './arms.js';
import { bodyFitOf, FRAME } from './build.js';
import { areaOf, CLOTH, creases, drawn, lines, roll, shade, SKIN, tinted, unfitted } from './marks.js';
import { outfitOf } from './wardrobe.js';

/** @typedef {import('../portraits/cast.js').Person} Person */

const TORSO = '36,71 27,76 17,81 20,98 22,122! 77,122! 78,98 77,82 67,77 57,72';
const FOLDS = [shade('22,95! 26,100 30,106 30,120! 20,120!', '66,104! 73,99 78,92! 78,120! 70,120! 72,104')];

/** It reaches far up behind the head, so that no gap shows when the head moves. */
const NECK = '38,44! 54,44! 56,60 56.5,70 60,75! 57,79 50,81 41,78 34,73! 37.5,67';
const NECK_SHADE = [
  tinted({ l: 'h', b: 'h' }, '30,40! 62,40! 62,80! 52,77 42,70 30,62!'),
  tinted({ h: 's' }, '30,40! 62,40! 62,74! 52,72 43,66 30,56!'),
];

/**
 * @param {Person} person
 * @param {Relief} farArm
 * @param {Relief} nearArm
 * @param {import('./marks.js').Mark[]} armMarks
 * @param {string} trunk The torso's outline.
 */
export function dressed(person, farArm, nearArm, armMarks, trunk = TORSO) {
  const [outfit, fit] = [outfitOf(person), bodyFitOf(person)];
  const torso = drawn(FOLDS, fit, new Relief().emboss(areaOf(trunk, fit), CLOTH, 5));
  const figure = drawn(armMarks, fit, outlined(farArm.draw(torso).draw(nearArm)));
  drawn(outfit.under ?? [], fit, figure);
  const neck = drawn(NECK_SHADE, fit, new Relief().emboss(areaOf(NECK, fit), SKIN, 2));
  figure.surround(neck, (spot) => (placeOf(spot)[1] < 71 ? 'o' : undefined)).draw(neck);
  return drawn(outfit.over, fit, figure);
}

/** @type {(figure: Relief) => Relief} */
const cutOff = (figure) => figure.where((spot) => placeOf(spot)[1] < FRAME.height);

/** @param {Person} person */
export function bodyOf(person) {
  const [outfit, fit] = [outfitOf(person), bodyFitOf(person)];
  const [far, near] = ['76,89,8.5 80,103,8.5 82,120,8', '18,90,10 14,104,9.5 13,120,9'].map((path, side) =>
    armOf(outfit, curve(path).map(fit), 0.5, side ? 0.35 : -0.45),
  );
  const armpits = [lines('A', '24,96 23,104 22,118', '77,95 77,104 77,118'), creases('23,81 26,88 25,95')];
  return cutOff(drawn(outfit.shoulders ?? [], fit, dressed(person, far, near, armpits)));
}

/** From the shoulder to the wrist, for the far arm and the near one. They are the same on everyone. */
const RAISED_ARMS = [
  '69,88,9! 79,67,8.5 88,45,7! 82,29,7 71,7,5!',
  '27,88,9! 17,67,8.5 8,45,7! 14,29,7 25,7,5!',
];
const ELBOWS = creases('15,45 10,43', '15,46 11,49', '80,45 85,43', '80,46 84,49');

/** @param {Person} person */
export function liftingOf(person) {
  const outfit = outfitOf(person);
  const [far, near] = RAISED_ARMS.map((path, side) => armOf(outfit, curve(path), 0.3, side ? -0.45 : 0.45));
  const cuffs =
    outfit.sleeves === 'long' ? [roll(CLOTH, '20,6,2.4 28,10,2.4'), roll(CLOTH, '76,6,2.4 68,10,2.4')] : [];
  return cutOff(drawn([ELBOWS, ...cuffs], unfitted, dressed(person, far, near, [])));
}
