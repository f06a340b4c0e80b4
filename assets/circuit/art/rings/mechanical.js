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
  scythe: {
    hue: 'tvU',
    emblem: grid`
      .....WWWWW4.98
      ...WWW44444VVv
      ..WW4333222Vvu
      .WW322.....98
      .W32......987
      W32.......98
      W2.......987
      W........98
      .....99.987
      ......8898
      .......987
      .......98
      ......987
      ......87`,
  },
  fang: {
    hue: '9FW',
    emblem: grid`
      ..RRRrrrrrX
      .RPRRrrrrrrX
      .RrWWWWFFfXX
      ..WWWWWFFf9
      ..WWWWWFFf9
      ..WWWWFFFf9
      ...WWWFFff9
      ...WWWFFf98
      ...WWFFff9
      ...WWFFf98
      ...WFFf98
      ..WWFf98
      ..WFf98
      .WF98
      .F8`,
  },
  rampart: {
    hue: '012',
    emblem: grid`
      W43..W443..432
      432..4332..321
      432..4332..321
      44333333333221
      22222221111110
      43314332143221
      33213221132211
      11111111111100
      41433kkkk31321
      3132kZZZZk1221
      1111kZzZzk1110
      4331kZzZzk3211
      3221kZzZzk2210`,
  },
  anchor: {
    hue: 'nbB',
    emblem: grid`
      ......BBb
      .....B...N
      .....B...N
      ......bbN
      ...BBBWbbbbN
      ...NNNBbNnnn
      ......BbN
      ......BbN
      .B....BbN....b
      BWB...BbN...bbN
      BBbb..BbN..bbNN
      .BbN..BbN..bbN
      ..BbbbBbbbbbN
      ...NbbbbbNNn
      .....NbNNn
      .......n`,
  },
  cymbal: {
    hue: 'ZyH',
    emblem: grid`
      W......43......W
      .W....HHYy....W
      ....HHWHYYyy
      .HHHWHYYYYYyyyZ
      HYYYYYYyyyyyyZZZ
      ...zzzz32zzzz
      .......32
      HHHHHHYYYYYyyyyZ
      ..YYYYYyyyyyZZ
      .....yyyZZZ
      .......32
      .......32
      ......4321
      ....43.32.21
      ...32..21..11`,
  },
  banner: {
    hue: 'XrP',
    emblem: grid`
      .H
      HYy
      .98RRRR
      .98RPRRRrr..RRr
      .98RRRRrrrXRRrr
      .98RRRHYrrXRrr
      .98RRHHYYrXrr
      .98RRrYyrrXrrr
      .98RrrrrrrXrrrX
      .98rXXXrrXXrXXX
      .98....XXX
      .98
      .98
      .87
      .76`,
  },
  whistle: {
    hue: '23C',
    emblem: grid`
      ...C...C...C
      ....C..C..C
      .
      WWWWWW..WWW4
      k44444kkW44443
      3333333WW444332
      2222234W4333332
      .....4443RRr321
      .....4443RrX321
      .....3443rXX221
      ......33333221
      .......222111`,
  },
};
