import { grid } from '../../../lib/icon-kit.js';

/** @type {Record<string, import('./jewel.js').Ring>} */
export const MECHANICAL = {
  projectile: {
    hue: 'GLH',
    emblem: grid`
      ..........WWWWW4
      ...........WW443
      ............W433
      ...........98433
      ..........987.32
      .........987...2
      ........987
      .......987
      ...LG.987
      ..LGG987
      .LGG987
      LGG987gg
      GG987ggE
      ..87ggE
      ....gE`,
  },
  sword: {
    hue: '24W',
    emblem: grid`
      .............WWW
      ............WW43
      ...........WW432
      ..........WW432
      .........WW432
      ........WW432
      .......WW432
      ..HY..WW432
      ..HYyWW432
      ...YYW432
      ....YYy2
      ...87YYy
      ..876.yYy
      HY76...yZ
      YYy
      yyZ`,
  },
  shield: {
    hue: 'NbB',
    emblem: grid`
      WWWWWWW4444443
      WbbbbbHYNNNNn2
      WbBbbbHYNNNNn2
      WbbbbbHYNNNNn2
      WHHHHHHYYYYYy2
      WYYYYYYYyyyyy2
      WbbbbbYyNNNNn2
      4bbbbbYyNNNNn2
      4NbbbbYyNNNnn2
      .4bbbbYyNNNn2
      .3NbbbYyNNnn2
      ..3NbbYyNnn2
      ...3NNYynn2
      ....33yy22
      ......22`,
  },
  reflect: {
    hue: 'cCW',
    emblem: grid`
      ....HHHYYy
      ..HHYdddyYyy
      .HYdcCWWccdyZ
      .HdcCWWCccCyZ
      HYcCWWCccCWcyZ
      HYCWWCccCWccyZ
      HYWWCccCWcccyZ
      HYWCccCWcccCyZ
      .YyccCWcccCyZ
      .YYcCWcccCCyZ
      ..yyyccCCyZZ
      ....yyYyZZ
      ......Yy
      ......YZ
      .....HYyZ`,
  },
  pierce: {
    hue: 'mMp',
    emblem: grid`
      .....PPp
      .....PpM..P
      .....PpM....p
      .....Pp..W
      .....p...WW
      .........WWWW
      HHHHHHHHHWWWWWW
      YYYYYYYYY4444444
      ZZZZZZZZZ333322
      .........3322
      .....P...32
      .....Pp..2
      .....PpM....p
      .....ppM..p
      .....MMM`,
  },
  chain: {
    hue: 'zZy',
    emblem: grid`
      .........HHHY
      ........HYyyYy
      .......HYy..YYy
      ......HYy....Yy
      ......Hy..W4.Yy
      .........WW3HyZ
      ...HHY..WW3HyZ
      ..HYy..WW3HyZ
      .HYy..WW3.yZ
      HYy..WW3
      Hy..WW3.Yy
      Yy..43.HyZ
      YYy...HyZ
      .yYYYYyZ
      ..yZZZZ`,
  },
  explosion: {
    hue: 'oOH',
    emblem: grid`
      .......R
      ..R....Rr....r
      ..RRr.RRr..Rrr
      ...RRrRorrRRr
      ...RooRoOooor
      ....RoOYYYor
      .RRRoYYHHYOorrrr
      RRooOYHWWHYOorr
      ..rroYHWWHYor
      ....oYYHHYYor
      ...RoOoYYOoorr
      ..RRorroOorrorX
      ..Rrr.roor..rXX
      .Rr....rr.....X
      .......rX
      .......X`,
  },
  magnet: {
    hue: 'XrR',
    emblem: grid`
      ....RRRRRr
      ..RRPPRrrrrr
      .RPPRrrrrrrrX
      .RPrrrXXrrrrX
      RRRrrX...RrrrX
      RRrrX.....RrrX
      RRrrX.....RrrX
      RRrrX.....RrrX
      RRrrX.....RrrX
      RrrrX.....RrrX
      WW443.....W443
      WW443.....W443
      44332.....4332`,
  },
};
