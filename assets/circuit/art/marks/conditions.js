import { grid } from '../../../lib/icon-kit.js';

/** What ails a fighter, or spurs one on. */
export const CONDITIONS = {
  burning: grid`
    ....R
    ....Rr
    ...RRr..R
    .R.Rorr.r
    .RRRoorRr
    RRooOoorrX
    RRoOYYOorX
    RroYHHYorX
    .roYWWYoX
    ..rrYYrX`,
  bleeding: grid`
    ...R
    ...Rr
    ..RRr
    ..Rrrr...R
    .RPrrrX..r
    .PRrrrX.Rr
    RPrrrrX.rX
    RrrrrXX
    .rrrXX
    ..XXX`,
  poisoned: grid`
    ..LLLLGG
    .LLLLGGGg
    LLLGGGGGgg
    LGkkGGkkgg
    LGkkGGkkgg
    GGGGGGGGgE
    .gGGkkGgE
    ..GGGGgg
    ..GEGgEg`,
  stunned: grid`
    ..HHHHHY
    .HY.....Y
    HY..HHY..Y
    H..HY..Y.Y
    H..H...Y.y
    Y..Y.Yy..y
    Y..YY...yy
    YY..yyyyy
    .Yy
    ..yyyZ`,
  off_balance: grid`
    ......OO
    O....OFOo
    .O...OOoq
    ..OO..oq
    ...OOOo
    ...OOooooq
    .OOOoq
    O..oq
    ...oq
    ..ooq`,
  chilled: grid`
    WWWWWWCCCc
    WWCWWCCCcc
    WCcWCcCCcd
    WCcWCc.Ccd
    .C.WCc.Cc
    .C.CCc.Cc
    .c..C...c
    ....C
    ....c`,
  pinned: grid`
    ..UUVVvu
    ..VVvvuu
    ...UVvu
    ...UVvu
    .UUUVVvvu
    .VVvvvuuu
    ....W3
    ....W3
    ....W2
    ....4`,
  stoked: grid`
    ....HY
    ...HHYy
    ..HHYYYy
    .HHYyyYYy
    HYYy..yYyy
    Yy..OO..yZ
    ...OOoo
    ..OOoooq
    .OOoq.ooq
    .oq....qq`,
  cut: grid`
    ...LLGg..R
    ...LGGg.Rr
    ...LGGgRrX
    LLLLGGRrXg
    LGGGGRrXGg
    GgggRrXggE
    ...RrXg
    ..RrXGg
    .RrXggE
    .rX`,
  patient: grid`
    BBBb..BBBb
    BWbN..BWbN
    BWbN..BWbN
    BBbN..BBbN
    BbbN..BbbN
    BbbN..BbbN
    BbbN..BbbN
    BbbN..BbbN
    bNNn..bNNn`,
};
