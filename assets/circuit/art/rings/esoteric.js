import { grid } from '../../../lib/icon-kit.js';

/** @type {Record<string, import('./jewel.js').Ring>} */
export const ESOTERIC = {
  spirit: {
    hue: '3BW',
    emblem: grid`
      ....WWWWW4
      ..WWWWWWWWC4
      .WWWWWWWWWWCc
      .WWkkWWWkkWCc
      WWWkkWWWkkWCCc
      WWWkjWWWkjWCCc
      WWWWWWWWWWWCCc
      WWPWWWkkWWPCCc
      WWWWWWkjWWCCCc
      WWWWWWWWWWCCCc
      CWWWWWWWWCCCcc
      CWWWWWWCCCCCcc
      CCCCCCCCCCCccc
      CCc.CCccc.cccd
      Cc...ccd...cdd`,
  },
  ether: {
    hue: 'MpP',
    emblem: grid`
      .....PPPPPp
      ...PPWWPppppM
      ..PWPpM....MpM
      .PWpM........M
      .PPM...PPPp
      PPp...PWPpppM
      PPM..PPM...ppM
      PpM..PpM.W..pM
      PpM..PpM.WP.pM
      ppM...ppPPM.pM
      .ppM...MMM.ppM
      .ppM......ppM
      ..pppM..pppM
      ...MpppppMM
      .....MMMM`,
  },
  gravity: {
    hue: 'uvV',
    emblem: grid`
      ......VVVv
      ....VVUUVvvu.HHY
      ...VUWUVvvvuu..Y
      ...VUUVvvvvuu.HY
      ..VVVVvvvvvuuHY
      ..VVvvvvvvvHHY
      ..vvvvvvvHHYut
      .yvvvvvHHYYuut
      YyuvvHHYYuuutt
      Y..HHYYuuuutt
      YHHYYuuuutttt
      ....uutttttt
      ......tttt`,
  },
  time: {
    hue: 'ZyY',
    emblem: grid`
      HHHHHHYYYYYy
      yyyyyyyZZZZZ
      .BWBBBBBBBb
      .BWBBBBBBBb
      .BHHHYYYYyb
      ..BHYYYYyb
      ...BHYYyb
      ....BYyb
      ....BYBb
      ...BBYBBb
      ..BWBYBBBb
      .BWBHYYBBBb
      .BBHYYYYyBb
      .BHYYYYYyyb
      HHHHHHYYYYYy
      yyyyyyyZZZZZ`,
  },
  sound: {
    hue: 'dcC',
    emblem: grid`
      ..........CCCC
      ......CCCCWCcc
      ....CCWWCccccd
      ....Cccccccdcd
      ....Cccddd..Cd
      ....Cd......Cd
      ....Cd......Cd
      ....Cd......Cd
      ....Cd....CCcd
      ....Cd...CWccd
      ..CCcd..CCcccd
      .CWccd..Ccccdd
      CCcccd...cddd
      Ccccdd
      .cddd`,
  },
  phoenix: {
    hue: 'rOY',
    emblem: grid`
      .......YO
      R......HYo.....r
      RR....HHkYY...rr
      RoR...HYYo...ror
      RooR...YO...roor
      .ROoR..YO..roOr
      RRoYOoHYYOoOYorX
      .RoOYYHHYYYYOor
      ..RRoOYHYYOorX
      ...R.roYYor.X
      ......oYOo
      .....RoYOor
      ....Ro.YO.or
      ...Rr..Oo..rX
      .......Rr
      .......r`,
  },
  knell: {
    hue: 'zZy',
    emblem: grid`
      ......HY
      .....Y..y
      .....HYYy
      ....HHYYyy
      ...HWHYYyyZ
      ...HWYYYyyZ
      ...HWYYYyyZ
      ...HHYYYyyZ
      ...yyyyZZZz
      ..HHYYYYyyyZ
      .HHYYYYYYyyyZ
      HHYYYYYYyyyyZZ
      .zzzzz43zzzzz
      ......32`,
  },
  pact: {
    hue: 'XfF',
    emblem: grid`
      .FFFFFFFFFFf9
      F98FFFFFFFfff9
      .8899999999988
      ..FFFFFFFFff
      ..F6666F66ff
      ..FFFFFFFFff
      ..F66F6666ff
      ..FFFFFFRRrf
      ..F666FRPRrX
      ..FFFFFRRXrX
      .FFFFFFrrrXX9
      F98ffffSXXXS98
      .8899999r9r88
      .......Rr.rX`,
  },
  lantern: {
    hue: 'ZOH',
    emblem: grid`
      .....4332
      ....3....2
      ....3....1
      .....4321
      ...44332211
      ..4333222110
      ...3OYYYYO1
      ...3YYHHYY1
      H..3YHWHHY1..H
      ...3YHWWHY1
      ...3YHWWHY1
      .Y.3OYHHYO1.Y
      ...3oO76Oo1
      ..4433222110
      ..2221111000`,
  },
};
