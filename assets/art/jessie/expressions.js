import { part } from '../portraits/part.js';

/** @typedef {import('../portraits/part.js').Part} Part */

const SPARKLE = `
  ..y
  ..y
  yywyy
  ..y
  ..y`;

const WAVING_HAND = part(
  1,
  28,
  `
  .....lb
  ..lb.lb.lb
  ..lb.lb.bh
  ..lb.lb.bh
  b.lbhlbhbh
  lhhllbbbbh
  lbblbbbbbh.lb
  .lbbbhhbbhlbh
  .lbbbbbhbbbh
  .bbbbbhbbbh
  ..bbbbhbhh
  ...bhhhhs
  ..ZZZZYYYX
  ..ZYYYYYXX
  .DDCCCCCBB
  .DDCCCCCBB
  .DCCCCCBBB
  DDCCCCCBBB
  DCCCCCCBBB
  DCCCCCBBBB`,
);

const FIST = `
  ..lb.lb.lb
  .llhllhllhlb
  .lbslbslbsbh
  .lbslbsbbsbh
  .bhsbhsbhshs
  lllllbbosss
  lbbbbbhsbhhs
  lbbhhssbbhhs
  .bbbbbbbhhs
  ..bbbbhhhs
  ...bbhhss
  ..ZZZZYYYX
  ..ZYYYYYXX
  .DDDCCCCCBB
  .DDCCCCCCBB
  .DDCCCCCBBB
  .DCCCCCCBBB
  .DCCCBCCBBB
  .DCCCCBBBBB
  .DDCCCCCBBB
  .DDCCCCCBBB
  .DCCCCCCBBB
  DDCCCCCCBBB
  DDCCCCCCBBB
  DCCCCCCCBBB
  DCCCCCCBBBB
  DCCCCCCBBBB`;

const PALM_ON_FACE = part(
  6,
  14,
  `
  ................lb
  ............lb.llh.lb
  ...........llhslbhslbh
  ........lb.lbhlbhslbh
  .......llhslbslbhslbh.lb
  .......lbhlbhslbslbhslbh
  ......llhslbhlbhslbslbh
  ......lbhllbbbbbbbhlbh
  ......lbbllbbbbbbbbbhs
  ..lb.llbllbbbbbbbbbhs
  ..lbhlbbllbbbbbbbbhs
  ..llbbbblbbbbbbbbhhs
  ...lbbbbbbbbbbbbhhs
  ...lbbbbbbbbbbbhhs
  ....bbbbbbbbbhhhs
  .....bbbbbbhhhss
  .....lbbbbhhss
  ....llbbbhhs
  ...ZZZbbhhs
  ..ZZZZZYYhs
  ..DXYYYYYYX
  .DDDCXXYYXX
  .DDCCCCBXX
  DDDCCCCCBB
  DDCCCCCBBB
  DDCCCCCBB
  DCCCCCBBB
  DCCCCCBBB
  DCCCCBBB
  CCCCCBBB
  CCCCBBBB
  CCCCBBB
  CCCBBBB
  CCCBBBB`,
);

const CUPPED_HAND = part(
  31,
  25,
  `
  ..lb
  .llbh
  .lbslb
  ..lslbh
  ..lbsbhb
  ..lbsbsbh
  ...lbsbsh
  ...lbbbbhs
  ...lbbbbhs
  lb.lbbbbhs
  lbhlbbbbhs
  .lbbbbbhhs
  ..bbbbbhs
  ...bbbhhs
  ....bbhhs
  ...ZZZZYYX
  ...ZYYYYXX
  ...DDCCCCBB
  ...DDCCCCBB
  ...DDCCCCBBB
  ....DCCCCCBB
  ....DDCCCCBBB
  ....DDCCCCBBB`,
);

const SWEAT_DROP = part(
  36,
  12,
  `
  ..t
  .tdt
  .tdt
  tdwct
  twdct
  tdcct
  .ttt`,
);

/**
 * `face` goes on the skin. `hands` are outlined and held in front of her, and `effects` float over it all.
 * @type {Record<string, { face: Part[], hands?: Part[], effects?: Part[] }>}
 */
export const EXPRESSIONS = {
  default: {
    face: [
      part(
        15,
        16,
        `
        ...eee.........eee
        ..e...ee.....ee...e
        .
        .
        k..kkkk.......kkkk..k
        .kkkjjkk.....kkjjkkk
        ..vwwkjw.....wwkjvk
        ..wwjkjw.....wjkjw
        .h.wiiiw.....wiii.h`,
      ),
      part(
        20,
        30,
        `
        .h........h
        .mmmmmmmmmm
        ..mwwwwwvm
        ...mnnnnm
        ....hhhh`,
      ),
    ],
    hands: [WAVING_HAND],
  },
  angry: {
    face: [
      part(
        15,
        17,
        `
        .eee.............eee
        ..eeee.........eeee
        ....eeee.h.h.eeee
        kkkk..eeeh.heee..kkkk
        .kkkkkkk.....kkkkkk
        ..wwwygkk...kkygwwk
        ..vwwnnw.....wnnwv
        ...ssss.......ssss`,
      ),
      part(
        20,
        30,
        `
        .mmmmmmmmmmm
        .mwwwwwwwwvm
        .mqqqqqqqqqm
        ..qqqrrrqqm
        ..mqrrrrrm
        ...mmmmmm`,
      ),
    ],
    hands: [part(1, 31, FIST), part(35, 33, FIST)],
    effects: [
      part(
        0,
        0,
        `
        ....n
        ...nn
        ...n4n
        n..n4n
        nn.n44n
        n4n4y4n
        n44yy4n
        n4yywn
        .n4yn
        ..nn`,
      ),
      part(
        41,
        8,
        `
        ...n
        ...nn
        ..n4n
        ..n4n.n
        .n44nnn
        .n4y44n
        .n4yy4n
        ..nwy4n
        ...ny4n
        ....nn`,
      ),
    ],
  },
  determined: {
    face: [
      part(
        15,
        17,
        `
        ..ee.............ee
        .eeeeee.......eeeeee
        ......eee...eee
        .
        kkkkkkk.......kkkkkkk
        ..vwjwkk.....kjwkvk
        ..wwjkjw.....wjkjw
        ...hiiih.....hiii`,
      ),
      part(
        21,
        30,
        `
        .........m
        ........mh
        .mmmmmmm
        ...nnnn
        ....hh`,
      ),
    ],
    hands: [part(3, 35, FIST)],
  },
  facepalm: {
    face: [
      part(
        27,
        17,
        `
        .ee
        ..eeee
        ......ee
        .
        .
        .k.....kk
        ..kkkkkk
        ...hhh`,
      ),
      part(
        23,
        31,
        `
        ...mmmm
        mmmnnnnm
        ...hhh`,
      ),
    ],
    hands: [PALM_ON_FACE],
    effects: [SWEAT_DROP],
  },
  fistpump: {
    face: [
      part(
        15,
        16,
        `
        ...eeee.......eeee
        ..e....e.....e....e
        .
        .
        .
        ...kkkk.......kkkk
        k.kkkkkk.....kkkkkk.k
        .kk....k.....k....kk
        ..hhhh.........hhhh`,
      ),
      part(
        20,
        29,
        `
        .h.........h
        .mmmmmmmmmmm
        .mwwwwwwwwvm
        ..qqqqqqqqm
        ..mqqrrrqqm
        ...mrrrrrm
        ....mmmmm`,
      ),
    ],
    hands: [part(1, 21, FIST)],
    effects: [part(0, 13, SPARKLE), part(42, 9, SPARKLE), part(3, 1, SPARKLE)],
  },
  sad: {
    face: [
      part(
        15,
        16,
        `
        .......e.....e
        .....eee.....eee
        ..eeee.........eeee
        .
        .....sss.....sss
        ...sshhh.....hhhss
        ..kkkkkk.....kkkkkk
        kkvwjkjw.....wjkjvkk
        ...diwid.....diwid
        ...d
        ...c
        ..dwc
        ..cct`,
      ),
      part(
        22,
        31,
        `
        ..mmmm
        .mnnnnm
        m.hhhh.m`,
      ),
    ],
  },
  whisper: {
    face: [
      part(
        15,
        15,
        `
        ...............eee
        ..............e...e
        .............e
        ..eeeee
        .......e
        ..............kkkk..k
        .............kkjjkkk
        k.kkkkk......wkjwvk
        .kk...kk.....jkjww
        ...hhh.......iiiw`,
      ),
      part(
        25,
        31,
        `
        .nnn
        mqqqm
        .mnn
        ..h`,
      ),
    ],
    hands: [CUPPED_HAND],
  },
  worried: {
    face: [
      part(
        15,
        15,
        `
        .......e.....e
        .....eee.....eee
        ..eeee.........eeee
        .
        .
        ...kkkk.......kkkk
        kkkwwwwk.....kwwwwkkk
        ..wwjkww.....wwjkww
        ..wwijww.....wwijww
        ...vvvv.......vvvv`,
      ),
      part(
        21,
        31,
        `
        .mmm..mmm
        mwwwmmwwwm
        mvvvwwvvvm
        .mmmmmmmm`,
      ),
    ],
    effects: [SWEAT_DROP],
  },
};
