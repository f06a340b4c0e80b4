import { grid } from '../../../lib/icon-kit.js';

/** @type {Record<string, import('./jewel.js').Ring>} */
export const STAT = {
  speed: {
    hue: 'adc',
    emblem: grid`
      W
      WWW.....CCCCc
      4WWWW...ddddd
      .34WWW4.Ccccd
      WWW34WW4Ccccd
      .4WWWWW4Ccccd
      ..334W43Ccccd
      ..WWW443Ccccd
      ....333CCcccd
      ......CCcccccd
      ......CccccccCCc
      ......cccccccccd
      ......dddddddddd
      ......YYy.YYYYyy`,
  },
  power: {
    hue: 'qoO',
    emblem: grid`
      ....FFFf
      ...FFFffS
      ...FfffSs
      ...FfSss
      ..FFfS
      ..FFfS
      .FFffS...FFFf
      .FFffS..FFWFff
      .FFfS..FFFFfffS
      FFfffSsFFFfffffS
      FFffffSsffffffSS
      FfffffffSsssSffS
      FffffffffffffffS
      SffffffffffffSSs
      .sSSSffffSSSsss
      ....ssssss`,
  },
  delay: {
    hue: 'YHW',
    emblem: grid`
      .HHY.......HYy
      HHYy..HYy..YYyZ
      HYy.HHHYYYy.yZZ
      .y.HYWWWWWyy.Z
      ..HYWWWkWWW4y
      .HYWWWWkWWWW4yZ
      .HWWWWWkWWWW4yZ
      .HWWWWWkWWWW4yZ
      .HWWWWWrkkkW4yZ
      .YWWWWWWWWW44yZ
      .YyWWWWWWW44yZZ
      ..yy4WWW444yZZ
      ...yy44444yZZ
      ...YyyyZZZZyZ
      ..YyZ......yZZ`,
  },
  rewind: {
    hue: 'nbB',
    emblem: grid`
      ......B......B
      .....BB.....BB
      ....BWb....BWb
      ...BWBb...BWBb
      ..BWBbb..BWBbb
      .BWBbbb.BWBbbb
      BBBbbbNBBBbbbN
      .NbbbbN.NbbbbN
      ..NbbbN..NbbbN
      ...NbbN...NbbN
      ....NNN....NNN
      .....Nn.....Nn
      ......n......n`,
  },
  luck: {
    hue: 'EGL',
    emblem: grid`
      ...LLG...LLG
      ..LLGGg.LGGGg
      .LLWGGg.LGGGgg
      LLGGGGg.GGGGGgE
      LGGGGLg.GLGGggE
      GGGGGGLgLGgggEE
      .gggggggggEEEE
      ......gEg
      .LLLGGGgGGGGGg
      LLGGGGLgELGGggE
      LGGGGLgEEgLgggE
      GGGGGggEEgggggE
      .gGGggE.8gggEE
      ..gggEE.87EEE
      .........87
      ..........76`,
  },
  random: {
    hue: 'VUW',
    emblem: grid`
      .WWWWWWWWWWW4
      WWWWWWWWWWWW43
      WWvvWWWWWvvW43
      WWvuWWWWWvuW43
      WWWWWWWWWWWW43
      WWWWWRrrWWWW43
      WWWWWrrXWWWW43
      WWWWWrXXWWWW43
      WWWWWWWWWWWW43
      WWvvWWWWWvvW43
      WWvuWWWWWvuW43
      4WWWWWWWWWW443
      34444444444432
      .333333333322`,
  },
  vampire: {
    hue: 'xXr',
    emblem: grid`
      ...RRRr..RRRr
      .RRRPRrrrRrrrrX
      RRrrrrrrrrrrrrXX
      rxWWWxWW4WxWW4xX
      rxWW4x4443xW44xX
      rxWW4xxxxxxW43xX
      .rxW4xxxxxxW3xX
      .rrW3xxMMxxW3XX
      ..rW3RRRRrr43X
      ...4rRPRrrr3X
      .....XXXXXX
      ...........R
      ..........RRr
      ..........rrX`,
  },
  chalice: {
    hue: 'uvY',
    emblem: grid`
      .HHHHHYYYYyy
      HXrRRrrrrXXxZ
      HHHHYYYYYyyyZ
      .HWYYYYYYyyZ
      .HWYYCcYYyyZ
      .HHYYcdYyyyZ
      ..HYYYYYyyZ
      ...YYYyyyZ
      .....YyZ
      .....HYZ
      ....HYYyZ
      .....YyZ
      ...HHYYyyZ
      ..HYYYyyyZZ`,
  },
  scar: {
    hue: 'iSp',
    emblem: grid`
      .........Rr
      ...8877.RPr
      ..877777Rr76
      .......RPr766
      ....WWWRrW4
      ..WWWbRPrWW43
      .WWWbbRrNNW443
      WWWWbRPrkNW4433
      .4WWbRrkNNW433
      ..44RPrNN4433
      ....Rr44433
      ...RPr
      ...Rr
      ...r`,
  },
  feint: {
    hue: 'dCW',
    emblem: grid`
      .33.......C
      3443......CC
      .33..CWWWWWCC
      ....CWCCCCCCCc
      .3.CWcddddccd
      ...CCd....cd
      .2.CCc....d
      ....CCCc
      .2...dcCCc
      .......dCCc
      ........CCd
      .......CCcd
      ...CCCCCcd
      ...ccdddd`,
  },
  compass: {
    hue: 'nrW',
    emblem: grid`
      ......HYy
      .....HHYYy
      ...HHYYYYyyy
      ..HYWWWkWW4yy
      .HYWWWWWWWRryZ
      .HWWWWWWRRr4yZ
      HYWWWWWRRrX44yZ
      HYkWWWbYrX44kyZ
      HYWWWbbNX4444yZ
      .YWWWbNn4444yZ
      .YyWbn44444yyZ
      ..yy444k44yyZ
      ...yyyyyyZZZ
      .....ZZZZZ`,
  },
  transfusion: {
    hue: 'XRP',
    emblem: grid`
      ....W43
      .WWWW.4443
      WBBBBBBBBb3
      WBWBBBBBBb3
      WRPRrrrrrX3
      WRPrrWrrrX3
      WRrrWWWrrX3
      WRrrrWrrrX2
      4RrrrrrrXX2..R
      .4rrrrXXX2..RRr
      ..3333222...rrX
      ....Rr
      ....Rr......r
      .....Rrrrrrr`,
  },
  crown: {
    hue: 'yYH',
    emblem: grid`
      .......W
      W.....HYy.....H
      HY.....Y.....Yy
      HY....HYy....Yy
      HYY..HHYYy..YYy
      HYYYHHYYYYyYYyZ
      .HYYYYYRYYYYyZ
      .HYCYYRPrYYCyZ
      .HYcYYrrXYycyZ
      .YYYYYYXYyyyyZ
      .yyyyyyyZZZZZZ
      .WW1WWW144413`,
  },
  knot: {
    hue: 'qoF',
    emblem: grid`
      ..FFF9....FFF9
      .FF8899..FF8899
      FF8...9FFF8...98
      F9....FF98....98
      F9...FF98k....98
      F98.FF98kF9..F98
      .99kF98..kF9k98
      ..kF98k...kF9k
      ..F98k99FF9kF9
      .F98..88887.F98
      RPr..........RRr
      Rr............rX`,
  },
};
