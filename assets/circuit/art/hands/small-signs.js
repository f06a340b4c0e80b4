import { Pixels } from '../../../lib/pixels.js';
import { LEGEND } from './tones.js';

/** The three signs at 14×14, where the silhouette has to do the work: a block, a fan and a V. */
export const SMALL_SIGNS = Object.entries({
  rock: `
    ..............
    ..............
    ..kk.kk.kk....
    .kLLkLLkLLkkk.
    .kLboLboLboLbk
    .kLboLboLboLhk
    kooooooobhobhk
    kLLLLLLbohohsk
    kLbbbbbhooookk
    kLbboooohbbhk.
    .kbbbhhbbbhsk.
    ..khbbbbhhsk..
    ...khhhhssk...
    ....kkkkkk....`,
  paper: `
    .....kLbk.kk..
    ..kk.kLbkkLbk.
    .kLbkkLbkkLbk.
    .kLbkkLbkLbkkk
    ..kLbkLbkLbkLb
    ..kLbkLbkLbkLb
    kk.kLbLbbLbLbk
    LLkkLLbbbbbbhk
    LbbkLbbbbbbhk.
    kLbbbbbbbbbhk.
    .kbbbbbbbbhsk.
    ..khbbbbhhsk..
    ...khhhhssk...
    ....kkkkkk....`,
  scissors: `
    .kk......kk...
    kLLk....kLLk..
    kLbbk..kLLbk..
    .kLbk..kLbk...
    .kLbbkkLLbk...
    ..kLbkkLbkk...
    ..kLbbLboLbk..
    ..kooooooLhbk.
    .kLLLLLbobhhk.
    .kLbbbbhoookk.
    .kLbboooobhk..
    ..khbbbbhhsk..
    ...khhhhssk...
    ....kkkkkk....`,
}).map(([sign, grid]) => ({ sign, picture: Pixels.fromGrid(grid, LEGEND) }));
