// The bare head, turned three-quarters to the right.
import { Relief } from '../../../lib/relief.js';
import { DOWN, RIGHT } from '../../../lib/shapes.js';
import { named } from '../portraits/part.js';
import { areaOf, creases, drawn, grid, shade, tinted } from './marks.js';

/** @typedef {import('./marks.js').Mark} Mark */

/** From behind the ear, over the crown, to the far eye. */
const SKULL = '29,46 25,33 30,19 46,13 61,17 67,26 69,35 68,40';

/** From the far cheekbone, round the chin, to below the ear. */
const JAWS = {
  oval: '69,46 67,55 63,63 56,66.5 46,64 37,57 33,50',
  heart: '69,46 66.5,54 61.5,62 56.5,66 47,63 38,56 33,49',
  soft: '69.5,47 67.5,55 62.5,62.5 56,66 46,63.5 37,57 33,50',
  round: '70,47 69,56 64,63.5 55,66.5 44,64.5 36,58 32,50',
  square: '69,45 67.5,53 66.5,61 63,66.5! 51,67! 37,60! 33,50',
  long: '69,45 66.5,53 65,62 61,67.5 53,67.5 44,63 37,57 33,49',
  heavy: '70,46 70,55 68,63 60,68 47,67.5 36,62 32,51',
};

const HOLLOW_CHEEKS = [shade('38,47! 44,51 47,58! 42,55', '68,48! 64,52 65,58! 69,56')];

/** @type {Record<string, Mark[]>} */
const JAW_MODELLING = {
  square: [...HOLLOW_CHEEKS, creases('57,63 57,65')],
  long: HOLLOW_CHEEKS,
  heavy: [creases('45,61 50,65 58,66', '42,54 43,59')],
};

const MODELLING = [
  tinted(
    { b: 'h' },
    '22,30! 33,33 37,41 38,50 42,58 51,64 60,64! 56,72! 22,62!',
    '43,37! 49,35.5 54,36.5 55,41! 52,39 47,38',
    '58,36! 70,35! 70,40! 58,43!',
  ),
  tinted(
    { b: 'l' },
    '38,22 46,17 55,19 57,25 55,30 48,30 42,28',
    '41,46! 46,46 50,47! 47,49 43,48.5',
    '52,62! 57,61.5! 57,63.5! 54,63.5',
  ),
];

export const EAR = grid(27, 38)`
  ..oooo
  .obllbo
  oblhhbbh
  obhssshh
  obhsbbsh
  obhsbsoh
  .obhhsob
  .obbhshb
  ..obbhhb
  ..olbbhh
  ...obhs
  ....oos`;

export const NOSES = {
  button: grid(53, 44)`
    .....h
    ....lhs
    ....llhs
    .....lbhs
    ..h..bbhs
    ..sshhss
    ....hhh`,
  slender: grid(53, 40)`
    ....h
    ...lhs
    ...lhs
    ....lhs
    ....lhs
    ....lbhs
    ....llhs
    .....lbhs
    .h...bbhso
    .hsshhhso
    ...hssss
    ....hh`,
  straight: grid(52, 39)`
    .....hs
    ....lhs
    ....lhs
    ....lbhs
    .....lhs
    .....lbhs
    .....llhs
    .....blbhs
    ..h..bllbho
    .sbb.bbbbho
    .sbh.hhhhso
    ..soohssso
    ....hhhh`,
  soft: grid(51, 42)`
    ......h
    .....lhs
    .....lhs
    ......lhs
    .....llbhs
    ..h..llbbhs
    .sb...bbbhs
    .sbh.hhhhso
    ..soohssso
    ....hhhh`,
  broad: grid(50, 40)`
    .......h
    ......lhs
    ......lhs
    ......lbhs
    ......lbhs
    .....llbbhs
    ..hh.lllbbhs
    .sbb.bllbbhho
    .sbb..bbbhhso
    .shoohhhhsoo
    ..sshssssss
    .....hhhh`,
  aquiline: grid(52, 38)`
    .....hs
    ....lhs
    ....lbhs
    ....llhs
    .....lbhs
    .....llbho
    .....blbho
    ......lbbho
    ......llbho
    ..h...llbbho
    .sbb..bbbhho
    .sbh.hhhhhso
    ..soohsssso
    ....hhhsoo`,
};

/**
 * The shaded skin of the head, without an outline, ear or nose.
 * @param {import('../portraits/cast.js').Person} person
 * @param {import('./marks.js').Fit} fit
 */
export function bareHead({ jaw }, fit) {
  const shape = areaOf(`${SKULL} ${named(JAWS, jaw)}`, fit);
  const skin = new Relief().fill(shape, (spot) => {
    if (!shape.has(spot + RIGHT) || !shape.has(spot + DOWN)) return 's';
    return shape.has(spot + 4 * RIGHT) && shape.has(spot + 2 * DOWN + RIGHT) ? 'b' : 'h';
  });
  return drawn([...MODELLING, ...(JAW_MODELLING[jaw] ?? [])], fit, skin);
}
