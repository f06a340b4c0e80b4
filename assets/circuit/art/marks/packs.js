// Sealed foil packs of cards. In the wrapper 1 to 4 stand for the foil.
import { grid, repainted } from '../../../lib/icon-kit.js';
import { stamped } from './stamped.js';

const SIGNS = {
  vitality: grid`
    ...WWL
    ...WLG
    ...WLG
    WWWWLLLLG
    WLLLLLLGG
    GGGGLGGgg
    ...LLG
    ...LGg
    ...GGg`,
  blood: grid`
    ...W
    ...WP
    ..WPR
    ..WPRR
    .WPRRRr
    WPWRRRrr
    PRWRRRrr
    RRRRRrrX
    .RRrrrX
    ..rrXX`,
  grave: grid`
    ..WWW43
    .WW44443
    WW4414432
    W44111432
    W44414432
    W44414332
    W44443332
    444333322
    GLGgGGggE`,
  ashes: grid`
    ..43322
    ...321
    ..43221
    .4W32221
    4W3322211
    43oOYor11
    333222110
    .3222110
    ...211
    ..32210`,
  venom: grid`
    ..UUVV
    .UYkVVv
    .VVVvvvRR
    .Vv.....R
    .VVv
    ..vVVVv
    .....VVv
    UV...Vvu
    .VVVVvu`,
  fortress: grid`
    WW.WW4.43
    W4.W43.32
    W44444332
    .3222221
    .W444332
    .W441332
    .W444332
    .W4kkk32
    .44kkk21`,
  duel: grid`
    WW.......W4
    WW4.....W43
    .W43...W43
    ..W43.W43
    ...W4W43
    ....W43
    .R.W4343.r
    ..R43.43r
    ..7rr.rX7
    .76..X..76`,
  pilgrim: grid`
    .......Ff
    ......FFfS
    ......FffS
    .Ff...FffS
    FFfS...fS
    FffS
    FffS...Ff
    .fS....fS
    .
    .Ff
    .fS`,
};

const WRAPPER = grid`
  4.4.4.4.3.3.3.3.3
  43434343332323232
  43434343332323232
  .111111111111111
  .3W4322222222221
  .W43222222222221
  .432222222222221
  .322222222222221
  .322222222222221
  .322222222222221
  .322222222222221
  .322222222222221
  .322222222222231
  .322222222222341
  .322222222223431
  .322222222234321
  .111111111111111
  43434333232323221
  43434333232323221
  3.3.3.2.2.2.2.2.1`;

/** @type {Record<string, string>} Each foil, from dark to light. */
const FOILS = {
  vitality: 'MpPW',
  blood: 'xXrR',
  grave: 'tuvV',
  ashes: 'qoOH',
  venom: 'EgGL',
  fortress: 'nNbB',
  duel: 'ZyYH',
  pilgrim: 'adcC',
};

export const PACKS = Object.fromEntries(
  Object.entries(SIGNS).map(([id, sign]) => [id, stamped(repainted(WRAPPER, '1234', FOILS[id]), sign)]),
);
