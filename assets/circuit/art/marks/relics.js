import { grid } from '../../../lib/icon-kit.js';

/** The relics that the schools start with. */
export const RELICS = {
  notebook: grid`
    ...CCCCCCCCCCCCcc
    .W43cccccccccccccd
    .3.Ccccccccccaccdd
    ...CccFFFFFFfaccddF
    .W43ccF6666Ffacccd9
    .3.CccFFFFFFfacccdF
    ...CccF666Fffacccd9
    .W43ccfffffSSacccdF
    .3.Ccccccccccacccd9
    ...CcWcWcccccacccdF
    .W43ccWccWWccacccd9
    .3.CcWcWWccWcaccddF
    ...CccccWccWcacccd9
    .W43cdcccWWccaccddF
    .3.CccdccccccacdCC9
    ...cddddddddaaddC9F
    ...daFFFFFFFFFFFFf9
    ....aaaarraaaaaaaa
    ........Rr
    ........r`,
  censer: grid`
    .........UUU
    .......UUWUVV
    ......UWUVV
    ......UUV......U
    .......UVV....UV
    ........UVV..UV
    .........V...V
    ........HYy
    ......VVYyZvu
    .....VUVvvvvuu
    ....VUHVvHvvHut
    ....VVOvvOvvOut
    ..HHHHHHYYYYYyyyZ
    .H.yyyyyyyZZZZZ..Z
    .Y.VUVVvvvvvuuut.Z
    ..yVUVvvHYvvuuutZ
    ...VVvvvYyvuuutt
    ....vvvvvuuuutt
    .....uuuuutttt
    .....Yy..yZ..yZ
    ....HYZ......yZZ`,
  locket: grid`
    .....HYHYHYYy
    ...HY........Yy
    ...Y..........y
    ...HY........Yy
    .....YY....Yy
    .......HYYy
    ........Yy
    ......HHHYYy
    ....HHYYYYYYyy
    ...HYYeeeeeeYyZ
    ..HYeeLGeeLGeeyZ
    ..HYeLWGeeLGGeyZ
    .HYYeLGGgeGGgeyyZ
    .HYeeeeeGgegeeeyZ
    .HYeeeeggGeeeeeyZ
    .YYYeLGGegGGgeyyZ
    ..YYeGGgeeGggeyZ
    ..yYeeggeeggeeyZ
    ...yyYeeeeeeYyZ
    ....yyyyyyyyZZ
    ......ZZZZZZ`,
};
