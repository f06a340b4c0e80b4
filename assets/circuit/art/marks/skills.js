import { grid } from '../../../lib/icon-kit.js';

/** What sets one fighter apart from the rest. */
export const SKILLS = {
  reflect: grid`
    .YY.....WC
    ..YY....Wc
    ...YY...Wc
    ....YY..Wc
    .....YYHWc
    .H..YYY.Cc
    .HHYY...Cc
    .HYY....Cc
    .YYyy...cd`,
  ruin: grid`
    W4
    WW43
    W443.....4
    W4W32..W43
    W4W32..432
    W4k32..431
    W4Wk2..431
    W4W32..431
    W44332.321
    333221.221`,
  slay: grid`
    .W..98..4
    W43.98.332
    W443HY3332
    W443Yy3322
    W43.87.322
    .4..87..2
    ....87
    ....Rr
    ....rX
    ....76`,
  strangle: grid`
    ....F8
    ....98
    ...FF98
    ...8776
    ...F998
    ..F8..98
    .F8....97
    .98....97
    ..98..97
    ...8877`,
  clutch: grid`
    .RRr..Rrr
    RPRrWRrrrX
    RRRrWrrrrX
    RRrWrWrrrX
    WWWrrWrWWW
    .rrrrrWXX
    ..rrrrXX
    ...rrXX
    ....XX`,
  taunt: grid`
    ..HHHYYy
    .HHYYYYYy
    HkkYYYYkYy
    HYYkYYkkYy
    HYYYYYYYYy
    YYkYYYYkyZ
    YYYkkkkyyZ
    .yyYPpyyZ
    ..yyPpMZ
    ....pM`,
  toxic: grid`
    ...9887
    ...WBBb
    ....Bb
    ...WBBb
    ..WBBBBb
    .WLLLGGGg
    WLGWGGGGgE
    LGGGGGLGgE
    GGGGGGggEE
    .ggggEEEE`,
};
