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
};
