// The metalwork that tells a ring's category. Each grid is the left half of a band and its bezel, in which 1 to 4
// stand for the metal.
import { grid, repainted } from '../../../lib/icon-kit.js';
import { Pixels } from '../../../lib/pixels.js';

/**
 * @typedef {object} Setting
 * @property {string} metal Its shadow, base, light and highlight, in the icon kit's characters.
 * @property {Pixels} mount The band and bezel, without their outline.
 */

/**
 * Completes a left half with its mirror image, a step darker.
 * @param {string} metal
 * @param {Pixels} half
 * @returns {Setting}
 */
function setting(metal, half) {
  const whole = new Pixels(half.width * 2, half.height)
    .draw(half)
    .draw(repainted(half, '34', '23').mirrored(), half.width);
  return { metal, mount: repainted(whole, '1234', metal) };
}

const ROUND = grid`
  .........344
  .......34433
  .....3443kkk
  ....343kkkkk
  ....43kkkkkk
  ...43kkkkkkk
  ...43kkkkkkk
  2333kkkkkkkk
  3443kkkkkkkk
  2333kkkkkkkk
  2233kkkkkkkk
  1223kkkkkkkk
  1112kkkkkkkk
  ...32kkkkkkk
  ...32kkkkkkk
  ....22kkkkkk
  ....222kkkkk
  .....1222kkk
  .......11222
  .........111`;

const POINTED = grid`
  ...........4
  ..........43
  .........433
  ...4443443kk
  ...4333kkkkk
  ...43kkkkkkk
  ....3kkkkkkk
  ...43kkkkkkk
  2343kkkkkkkk
  343kkkkkkkkk
  233kkkkkkkkk
  232kkkkkkkkk
  122kkkkkkkkk
  1112kkkkkkkk
  ...32kkkkkkk
  ....2kkkkkkk
  ...32kkkkkkk
  ...3222kkkkk
  ...2221222kk
  .........122
  ..........12
  ...........1`;

const RIVETED = grid`
  ....444
  ...443344444
  ...43kkkkkkk
  ...33kkkkkkk
  ...3kkkkkkkk
  ...3kkkkkkkk
  3333kkkkkkkk
  3443kkkkkkkk
  2223kkkkkkkk
  2423kkkkkkkk
  2123kkkkkkkk
  2223kkkkkkkk
  1112kkkkkkkk
  1112kkkkkkkk
  ...2kkkkkkkk
  ...2kkkkkkkk
  ...32kkkkkkk
  ...32kkkkkkk
  ...222211111
  ....111`;

const HEXAGONAL = grid`
  ..........44
  ........4433
  ......4433kk
  ....4433kkkk
  ...433kkkkkk
  ...43kkkkkkk
  ...3kkkkkkkk
  ...3kkkkkkkk
  2333kkkkkkkk
  3443kkkkkkkk
  1113kkkkkkkk
  2333kkkkkkkk
  2223kkkkkkkk
  1112kkkkkkkk
  ...2kkkkkkkk
  ...2kkkkkkkk
  ...32kkkkkkk
  ...222kkkkkk
  ....1122kkkk
  ......1122kk
  ........1122
  ..........11`;

const BROAD = grid`
  .......44444
  ......433333
  .....43kkkkk
  ....43kkkkkk
  ...43kkkkkkk
  2333kkkkkkkk
  3443kkkkkkkk
  2333kkkkkkkk
  2213kkkkkkkk
  2133kkkkkkkk
  2133kkkkkkkk
  2213kkkkkkkk
  2222kkkkkkkk
  1222kkkkkkkk
  1112kkkkkkkk
  ...22kkkkkkk
  ....22kkkkkk
  .....22kkkkk
  ......122222
  .......11111`;

export const GOLD = setting('ZyYH', ROUND);
export const VIOLET = setting('uvVU', POINTED);
export const STEEL = setting('123W', RIVETED);
export const COPPER = setting('iqoO', HEXAGONAL);
export const JADE = setting('EgGL', BROAD);
