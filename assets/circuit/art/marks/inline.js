import { grid } from '../../../lib/icon-kit.js';

/** Marks that stand beside small text, on panels and on buttons. */
export const INLINE = {
  strike: grid`
    .....WW
    ....WW3
    .H.WW3
    .YWW3
    ..Y3
    .98yy
    H8`,
  guard: grid`
    WWWW333
    W444223
    W444223
    W444223
    .W4423
    ..W43
    ...3`,
  life: grid`
    .RR.Rr
    RPRRRrr
    RRRRrrr
    rRRrrrX
    .rrrrX
    ..rrX
    ...X`,
  red_shield: grid`
    WWWW443
    WRRRrr3
    WRRrrX3
    4RrrrX2
    .4rrX2
    ..3X2
    ...2`,
  blue_shield: grid`
    ..WWC
    .WbbbC
    WbBBbNC
    WbBWbNc
    CbbbNNc
    .CNNNc
    ..ccc`,
  winded: grid`
    .....C
    ....CCc
    .C..Wcc
    .Cc.ccd
    CWcc
    Cccd
    .cd`,
  dash: grid`
    WC.WC
    .WC.WC
    ..CC.CC
    .Cc.Cc
    Cc.Cc`,
  wait: grid`
    HHYYYyy
    .WBBBb
    ..HYy
    ...Y
    ..BYb
    .HYYYy
    HHYYYyy`,
  eye: grid`
    ..WWW
    .WcddW
    WWdKdW4
    .4cdc4
    ..443`,
  lock: grid`
    ..W43
    .W...3
    .4...2
    HHHHYYy
    HYYkYyy
    HYYkYyZ
    yyyyZZZ`,
  dice: grid`
    WWWWWW4
    WkWWWk4
    WWWWWW4
    WWWrWW4
    WWWWWW4
    WkWWWk4
    4444443`,
  star: grid`
    ...H
    ..HHY
    HHHWYYy
    .HYYYy
    ..YYy
    .HYyYy
    .Yy.yZ`,
  heart_hands: grid`
    .RR.Rr
    .RPRrr
    F.RrX.f
    F..X..S
    FF...fS
    .FF.fS
    .bN.bN`,
  point: grid`
    ...C
    ..CWc
    .CWCcc
    CWCWccd
    .cCcdd
    ..ccd
    ...d`,
  hazard: grid`
    ...H
    ..HYy
    ..YkY
    .HYkYy
    .YYYYy
    HYYkYYy
    YyyyyyZ`,
  fused: grid`
    .HHY
    H...y
    H.CCyc
    Y.C.y.c
    .yCyZ.c
    ..c...d
    ...cdd`,
  crew: grid`
    .Ff
    .fS..Ss
    .....si
    BbbN
    BbbNRrX
    bbNNRrX
    ....rXX`,
};
