// Drawn over anybody's head, so they keep to the temple and the air beside it.
import { grid } from './marks.js';

/** @typedef {import('./marks.js').Mark} Mark */

/** @type {(x: number, y: number) => Mark} */
const drop = (x, y) => grid(x, y)`
  ..t
  .tdt
  .tdt
  tdwct
  twdct
  tdcct
  .ttt`;

/** @type {(x: number, y: number) => Mark} */
const bead = (x, y) => grid(x, y)`
  .t
  twt
  tdct
  .tt`;

/** @type {(x: number, y: number) => Mark} */
const flungBack = (x, y) => grid(x, y)`
  .ttt
  twdct
  tddctt
  .tccddt
  ..ttttt`;

/** @type {(x: number, y: number) => Mark} */
const flungForward = (x, y) => grid(x, y)`
  ...ttt
  ..twdct
  .ttddct
  tddcct
  ttttt`;

/** @type {Record<string, Mark[]>} */
export const OVERLAYS = {
  'sweat/0': [drop(37, 27), bead(61, 23), flungBack(20, 17)],
  'sweat/1': [drop(36, 33), bead(62, 25), flungBack(14, 13), flungForward(71, 17)],
  'sweat/2': [drop(36, 40), bead(45, 23), flungBack(9, 14), flungForward(77, 13)],
  'sweat/3': [drop(38, 48), bead(41, 25), bead(6, 21), flungForward(82, 15)],
  'twitch/0': [
    grid(72, 30)`
      ....kk
      ...kyyk
      ..kyyk
      .kyyk
      ..kk
      .
      ..kkkkk
      .kyyyyyk
      ..kkkkk
      .
      ..kk
      .kyyk
      ..kyyk
      ...kk`,
  ],
  'twitch/1': [
    grid(74, 26)`
      ......kk
      .....kwwk
      ....kwwk
      ...kyyk
      ..kyyk
      ...kk
      .
      .
      .
      ...kkkkkkk
      ..kyyywwwwk
      ...kkkkkkk
      .
      .
      .
      ...kk
      ..kyyk
      ...kwwk
      ....kwwk
      .....kk`,
  ],
};
