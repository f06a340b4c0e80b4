// Arms, and the hands that lift a trophy.
import { Relief } from '../../../lib/relief.js';
import { around, curve, placeOf, spotAt } from '../../../lib/shapes.js';
import { FRAME } from './build.js';
import { CLOTH, creases, drawn, grid, SKIN, solid, toneOf, TRIM, unfitted } from './marks.js';
import { outfitOf } from './wardrobe.js';

/** @typedef {import('../portraits/cast.js').Person} Person */
/** @typedef {import('./outfits.js').Outfit} Outfit */
/** @typedef {import('../../../lib/shapes.js').Point} Point */

/**
 * A shaded arm in the outfit's sleeve.
 * @param {Outfit} outfit
 * @param {Point[]} spine
 * @param {number} hem How far along the spine a short sleeve reaches.
 * @param {number} stripe Where across the arm a stripe runs.
 */
export function armOf({ sleeves, isStriped }, spine, hem, stripe) {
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
export function outlined(figure) {
  const skin = figure.where((spot) => 'shbl'.includes(figure.get(spot) ?? ''));
  return new Relief().surround(figure, 'A').surround(skin, 'o').draw(figure);
}

/**
 * The forearm, placed from the top left of a hand sprite. Its cuff hides that sprite's sweatband, and its elbow
 * reaches the frame's bottom even at the top of a pump.
 * @param {Person} person
 */
export function sleeveOf(person) {
  const outfit = outfitOf(person);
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
  ..bbbbhhhso
  ....bbhhso`;

/** Both hands, which hold a trophy's base by its sides. */
export function grip() {
  const near = drawn([NEAR_HAND], unfitted);
  const hands = new Relief().draw(near);
  for (const [spot, key] of near) {
    const [x, y] = placeOf(spot);
    hands.set(spotAt(FRAME.width - 1 - x, y), key);
  }
  return hands;
}
