import { grid } from '../../../lib/icon-kit.js';

/** @type {Record<string, import('./jewel.js').Ring>} */
export const THUMB = {
  signet: {
    hue: 'XrR',
    emblem: grid`
      ....HHHHHHHY
      ...HYYYYYYYyy
      ..HYxxxxxxxxyy
      .HYxXXXXXXXXXyZ
      HYxXHXXHYXXYXXyZ
      HYxXHXXHYXXYXryZ
      HYxXHYHYYYYyXryZ
      HYxXHYYYYYYyXryZ
      HYxXHYYYYYyyXryZ
      HYxXYyyyyyyZXryZ
      HYxXXXXXXXXXXryZ
      .YyXXXXXXXXXryZ
      ..yyrrrrrrrryZ
      ...yyyyyyyyyZ
      ....ZZZZZZZZ`,
  },
  bracer: {
    hue: '134',
    emblem: grid`
      WWW44....33322
      W4Y44WW4333Y21
      W44444W3333221
      .00444W333200
      .WW0044330032
      .W4YW00003Y21
      .4444WW433221
      ..0044W33200
      ..WW00430032
      ..W4YW003Y21
      ..444WW43221
      ..000000000
      .HHHHHYYYYyyZ
      .YYYYyyyyyZZZ`,
  },
  metronome: {
    hue: 'yYH',
    emblem: grid`
      .....9998...W
      ....998887.W4
      ....96666HHY
      ...99666kHYyZ
      ...96866kyyZ
      ...9666W4k7
      ..99686W4k76
      ..9666W4k666
      ..9666W4k666
      .9966W4k66676
      .9999HY888876
      .9888yZ887776
      99888888777766
      87777777766666`,
  },
  bellows: {
    hue: 'dcC',
    emblem: grid`
      .............C.C
      ..............C
      ...........HY..c
      ..........HYyZ
      .....FFF99YyZ
      ...FF9999987
      ..F99999998Rr
      ..F99HY9988rX
      .F999yZ998RRr
      .F99999988rXX
      .99999888RRr
      .998887RRrXX
      F987RRrXXrX
      987.rXX8XX
      87...987
      .....87`,
  },
};
