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
};
