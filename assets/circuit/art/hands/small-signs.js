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
    ..kLbkLbkLbkLh
    kk.kLbLbbLbLbk
    LLkkLLbbbbbbhk
    LbbkLbbbbbbhk.
    kLbbbbhhhbbhk.
    .kbbbbbbbbhsk.
    ..khbbbbhhsk..
    ...khhhhssk...
    ....kkkkkk....`,
  scissors: `
    .kLbk...kLbk..
    .kLbk...kLbk..
    .kLLbk.kLLbk..
    ..kLbk.kLbk...
    ..kLLbkLLbk...
    ...kLbkLbkkk..
    ...kLbbLboLbk.
    ..kooooooobhk.
    ..kLLLLLbohsk.
    ..kLbbbbhookk.
    ..kLbboooohk..
    ..khbbbbhhsk..
    ...khhhhssk...
    ....kkkkkk....`,
}).map(([sign, grid]) => ({ sign, picture: Pixels.fromGrid(grid, LEGEND) }));
