import { grid } from '../../../lib/icon-kit.js';

/** @type {Record<string, import('./jewel.js').Ring>} */
export const THUMB = {
  signet: {
    hue: 'rRP',
    emblem: grid`
      ....HHHHHHHY
      ...HYYYYYYYyy
      ..HYXXXXXXXXyy
      .HYXXXXHYXXXXyZ
      HYXXXXXHYXXXXXyZ
      HYXHXXHHYYXXYXyZ
      HYXHHXHYYYXYyXyZ
      HYXHYHYYYYYYyXyZ
      HYXXHYYRrYYyXryZ
      HYXXYYYYYYyyXryZ
      HYXXyyyyyyZZXryZ
      .YyXXXXXXXXXryZ
      ..yyXXrrrrrryZ
      ...yyyyyyyyyZ
      ....ZZZZZZZZ`,
  },
  bracer: {
    hue: '134',
    emblem: grid`
      ..WW4......433
      .WW443Y..Y43322
      WW4431WYYy133221
      W4431WWW43313221
      HYYy1WW443321yyZ
      ...WWW4443322
      ...WW44443322
      ...4444W33221
      ....11111100
      ....WW443322
      ....11111100
      ...WW44433322
      ...HHYYYYyyyZ`,
  },
  metronome: {
    hue: 'oYH',
    emblem: grid`
      .....FF98
      .....F998....W
      ....F9aa87..W
      ....9aaaa7HHY
      ...F9aaaaaHYy
      ...9aaaaaaYyZ
      ...9aaaaaW7
      ..F9aaaaWa87
      ..9aaaaWaaa7
      ..9aaaWaaaa7
      .F9aaWaaaaa87
      .999HY9988887
      F988yZ88888876
      88777777777666`,
  },
  bellows: {
    hue: 'dCW',
    emblem: grid`
      FF9
      899FF
      ..8899FF
      ...Rr8899F....C
      ..RPRRr889...C
      ...XXXXXrHHY
      ..RPRRRrrHYYY.CC
      ...XXXXXXyyZ
      ..RRRrrF98...c
      ...rrF9987....c
      ..FF99877
      FF9877
      877`,
  },
  tether: {
    hue: '789',
    emblem: grid`
      ....FFF99
      ..FF98.8998
      .F98.....998
      .98.......F7
      .F9.......98
      .988.....F87
      ..8998.F987
      ....8RRr87
      .....RrX
      .....rXX
      .....F8
      .....98....F98
      .....F98.F987.
      ......899987`,
  },
  mirror: {
    hue: 'vVU',
    emblem: grid`
      ....WWW443
      ...W4uuuu32
      ..W4vVUWVv32
      ..WvVUWUVVv2
      ..WVUWUVVUv2
      Y.WUWUVVUWv2.y
      HYWWUVVUWVv2Yy
      Y.4UVVUWVVv2.y
      Y.4VVUWVVVv2.y
      Y.4VUWVVVvv2.y
      Y.4VVVVVvvu2.y
      Y.4333322221.y
      Y............y
      HYY........yyZ`,
  },
};
