import { moved, part } from '../portraits/part.js';
import { CUPPED_HAND, FIST, JAZZ_HANDS, PALM_ON_FACE, WAVING_HAND } from './hands.js';

/** @typedef {import('../portraits/part.js').Part} Part */

const SPARKLE = part(0, 0)`
  ..y
  ..y
  yywyy
  ..y
  ..y`;

const SWEAT_DROP = part(36, 12)`
  ..t
  .tdt
  .tdt
  tdwct
  twdct
  tdcct
  .ttt`;

const MURMUR = part(0, 30)`
  ..kkkkkkkkkkk
  .kwwwwwwwwwwwk
  kwwwwwwwwwwwwwkkkkk
  kwwuuwwuuwwuuwwwwk
  kwwuuwwuuwwuuwwvk
  kwwwwwwwwwwwwwkk
  .kvvvvvvvvvvvk
  ..kkkkkkkkkkk`;

/**
 * `face` goes on the skin. `hands` are outlined and held in front of her, and `effects` float over it all.
 * @type {Record<string, { face: Part[], hands?: Part[], effects?: Part[] }>}
 */
export const EXPRESSIONS = {
  default: {
    face: [
      part(15, 17)`
        ...eeee.......eeee
        ..e....e.....e....e
        .
        ...hhhh.......hhhh
        ..kkkkkk.....kkkkkk
        .kvwjwjw.....wjwjvk
        ..hwiiiw.....wiiih`,
      part(19, 29)`
        ..h.........h
        .hm.........mh
        ..mmmmmmmmmmm
        ...mwwwwwwvm
        ....mmnnnmm
        .....hhhhh`,
    ],
    hands: [WAVING_HAND],
  },
  angry: {
    face: [
      part(15, 17)`
        ..ee.............ee
        ...eee.........eee
        .....eee.....eee
        ..kkk..e.....e..kkk
        .kkkkkkk.....kkkkkk
        ..wwjyjk.....kjyjwk
        ..hwiiiw.....wiiih`,
      part(19, 29)`
        .m...........m
        .mmmmmmmmmmmmm
        ..mwwwwwwwwwm
        ..mqqqqqqqqqm
        ...mqqrrrqqm
        ....mmrrrmm
        ......mmm`,
    ],
    hands: [moved(FIST, 1, 31), moved(FIST, 34, 34)],
    effects: [
      part(0, 0)`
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
      part(41, 8)`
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
    ],
  },
  determined: {
    face: [
      part(15, 17)`
        ..ee.............ee
        .eeeeee.......eeeeee
        ......eee...eee
        .
        .kkkkkk.......kkkkkk
        ..vwjwkk.....kjwkvk
        ..hwiiiw.....wiiih`,
      part(21, 30)`
        .........m
        ........mh
        .mmmmmmm
        ...nnnn
        ....hh`,
    ],
    hands: [moved(FIST, 3, 35)],
  },
  facepalm: {
    face: [
      part(27, 17)`
        .ee
        ..eeee
        ......ee
        .
        .
        .k.....kk
        ..kkkkkk
        ...hhh`,
      part(23, 31)`
        ...mmmm
        mmmnnnnm
        ...hhh`,
    ],
    hands: [PALM_ON_FACE],
    effects: [SWEAT_DROP],
  },
  fistpump: {
    face: [
      part(15, 16)`
        ...eeee.......eeee
        ..e....e.....e....e
        .
        .
        .
        ...kkkk.......kkkk
        ..kkkkkk.....kkkkkk
        .kk....k.....k....kk
        ..hhhh.........hhhh`,
      part(20, 29)`
        .h.........h
        .mmmmmmmmmmm
        .mwwwwwwwwvm
        ..qqqqqqqqm
        ..mqqrrrqqm
        ...mrrrrrm
        ....mmmmm`,
    ],
    hands: [moved(FIST, 1, 19)],
    effects: [moved(SPARKLE, 0, 11), moved(SPARKLE, 42, 9), moved(SPARKLE, 3, 1)],
  },
  jazzhands: {
    face: [
      part(15, 16)`
        ...eeee.......eeee
        ..e....e.....e....e
        .
        .
        ...kkkk.......kkkk
        ..kkkkkk.....kkkkkk
        .kk....k.....k....kk
        .
        ..pppp.........pppp`,
      part(19, 29)`
        .m...........m
        .mmmmmmmmmmmmm
        ..mwwwwwwwwvm
        ..mqqqqqqqqqm
        ...mqqrrrqqm
        ....mrrrrrm
        .....mmmmm`,
    ],
    hands: JAZZ_HANDS,
    effects: [moved(SPARKLE, 0, 14), moved(SPARKLE, 43, 14), moved(SPARKLE, 3, 3)],
  },
  sad: {
    face: [
      part(15, 17)`
        ......ee.....ee
        ...eee.........eee
        ..e...............e
        .....hhh.....hhh
        ...kkkkk.....kkkkk
        .kkwjkjw.....wjkjwkk
        ..vwjwjw.....wjwjv
        ..dwiii.......iii
        ..d
        .dwc
        .cct`,
      part(22, 31)`
        ..mmmm
        .mnnnnm
        m.hhhh.m`,
    ],
  },
  whisper: {
    face: [
      part(15, 16)`
        ..............eeee
        .............e....e
        ..eeeee
        .......e
        ..............hhhh
        .............kkkkkk
        ...kkkk......wjwjvk
        .kkk..kk.....wiiih`,
      part(22, 30)`
        ..nnn
        .mqqqm
        .mqrqm
        ..nnn`,
    ],
    hands: [CUPPED_HAND],
    effects: [MURMUR],
  },
  worried: {
    face: [
      part(15, 15)`
        .......e.....e
        .....ee.......ee
        ..eee...........eee
        .
        .
        ...kkkk.......kkkk
        .kkwwwwk.....kwwwwkk
        ..wjwjww.....wjwjww
        ...iiiw.......iiiw`,
      part(21, 31)`
        ..mmmmmm
        .mwwwwwwm
        mqqqqqqqqm
        .mm.hh.mm`,
    ],
    effects: [SWEAT_DROP],
  },
};
