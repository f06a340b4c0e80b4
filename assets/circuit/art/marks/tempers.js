import { grid } from '../../../lib/icon-kit.js';

/** How a foe chooses which hand to keep. */
export const TEMPERS = {
  hothead: grid`
    .R..O..R
    .RRrOoRr.r
    RRPRRRRrrr
    RkkRRRRkkX
    RRWkRRkWrX
    RRWkRRkWrX
    RRRRRRrrrX
    rRkWWWWkXX
    .rkkkkkkX
    ..XXXXXX`,
  cautious: grid`
    ..LLGg
    .LGGEGg
    .GEEGEg.LL
    LGGEGGEgLk
    GgEggEgELG
    9999888LG
    .LG..LG
    .Gg..Gg`,
  southpaw: grid`
    ..BBBBb
    .BWWBbbb
    .BWBbbbN
    .BBbbbbnBb
    .bbbbbNnbN
    .bbbbbbbNN
    ..NbbNNNn
    ..WWW443
    ..W44433`,
  copycat: grid`
    OO......oo
    OPO....oPq
    OPOOqqooPq
    OOOOOOoooq
    OLkOOOokLq
    OLkOOOokLq
    OOFFMMffoq
    .OFFFFffq
    ..oFffSq`,
  vengeful: grid`
    .......WW4
    ......WW43
    .....WW43
    ..H.WW4r
    ..YWW4rX
    ...Y43..R
    ..87Yy.RRr
    .876.y.rrX
    HY6
    Yy`,
  mastermind: grid`
    ..PPPPpp
    .PWPMPPpp
    PPPMPPMMpp
    PMPPPMppMp
    PPMMPpppMM
    pPPpMpMppM
    .ppppMpMM
    ...MMpMM
    .....pM`,
};
