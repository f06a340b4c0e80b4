import { ball, bare, grid, radial, repainted, ring, solid } from '../../../lib/icon-kit.js';
import { MUSIC_NOTE, SPARKLE, TWINKLE } from '../powerups/motifs.js';
import { SMALL_CLOVER } from './motifs.js';

const GOLD_HEAP = grid`
  ......HHY
  ....HHWYyHY
  ..HHYyZHWYyHY
  .HWYZHHYyZHYyy
  HHYyHWYyZHYyZYyZ`;

const POT = grid`
  LLLGGGGGGGGggggggE
  GgggggggggEEEEEEEe
  ..eeeeeeeeeeeeee
  .gGGggggggggggEEE
  gGLGgggggggggggEEe
  gGLgggggggggggEEEe
  gGGgggggggggggEEEe
  gggggggggggggEEEEe
  .EggggggggggEEEEe
  ..EEEgggEEEEEEee
  ...EEEEEEEEeeee
  ..gEe........Eee`;

const DIE = grid`
  ......HHH
  ....HHHHHHH
  ..HHHHgggHHHH
  HHHHHHEEEHHHHHY
  YYHHHHHHHHHHHyy
  YYYYHHHHHHHyyyy
  YgEYYYHHHyyyEey
  YEEYYYYWyyyyEey
  YYYYYYYHyyyyyyy
  YYYYYYYHyyyyyyy
  YYYYYYYHyyyyyyy
  YYYYgEYHyEeyyyy
  YYYYEEYHyEeyyyZ
  ..YYYYYHyyyZZ
  ....YYYHyZZ
  ......yYZ`;

const ROSETTE_TAILS = grid`
  ...LGg..GgE
  ...LGg..GgE
  ..LGgE..GggE
  ..LGgE..GggE
  .LGGg....GggE
  .LGgE....GggE
  LGGgE....GgggE
  ...g......g`;

const ROSETTE = radial(14, ({ x, y, radius, turn }) => {
  const pleat = Math.floor(turn * 16) % 2;
  if (radius > 6.4 + pleat * 0.9) return null;
  return (x + y < 0 ? 'GL' : 'gG')[pleat];
});

const SECOND_PLACE = grid`
  zzz.
  ...z
  .zz.
  z...
  zzzz`;

const SOCK = grid`
  .....WWWWW43
  .....WWWW443
  .....LGGGggE
  .....HYYYYyZ
  .....LGGGggE
  .....LGGGggE
  .....HYYYYyZ
  .....LGGGggE
  .....LGGGggE
  ....LGGGGggE
  ..HLGGGGGYYy
  .HHYGGGGgYyZ
  HHYYGGgggyZ
  HYYygggEE
  .yyZEE`;

const CROSSED_FINGERS = grid`
  ..Ff....Ff
  .FFfS..FffS
  .FffSsFffSs
  ..FffiFfSs
  ...FiFffS
  ...iFffSi
  ..iFffSiSs
  ..FffSifSsi
  ..FfSiFfSiFfi
  ..FfSsFfSiFSiFS
  .iiiiiiiiifSifS
  FFFFFFFFfSiSiSs
  FfffffSSSsiiii
  FffSiiiiiiSSSs
  .SffSsSffffSs
  ..sSSSSSSSss
  ...HHYYYYyZ
  ...LGGGGggE
  ...HYYYYyyZ`;

const SLOT_MACHINE = grid`
  ......RRr
  ...HHHHYYYYy
  .HHYYYYYYYYYYyy
  HHYgYGYgYGYgYGyZ
  HZZZZZZZZZZZZZZZ
  H4444Z4444Z4444Z
  HrrrWZrrrWZWWWWZ
  HWWrWZWWrWZ3333Z
  HWrWWZWrWWZWWWWZ
  HWrWWZWrWWZrrrWZ
  H4444Z4444Z33r3Z
  HHHHHHHYYYYYYYyZ
  LGGGGGGGGGGggggE
  GggeeeeeeeeeegEE
  GggeeHYeHYeeegEE
  GggeHYyHYyYyegEE
  GgggggggggggEEEE
  HYYYYYYYYyyyyyZZ`;

const LEVER = grid`
  .Rr
  .rX
  ..4
  ..4
  ..3
  ..3
  432
  22`;

/**
 * A prize wheel of eight wedges.
 * @param {number} size
 * @param {string} wedges their colours, repeated clockwise
 */
function wheel(size, wedges) {
  return radial(size, ({ radius, turn }) =>
    radius > size / 2 ? null : wedges[Math.floor(turn * 8) % wedges.length],
  );
}

const WHEEL_BULBS = radial(18, ({ radius, turn }) =>
  radius > 7.6 && radius < 8.8 && (turn * 8 + 0.1) % 1 < 0.2 ? 'W' : null,
);

const WHEEL_STAND = grid`
  ....HYyZ
  ...HYYyyZ
  HHHYYYYyyyZZ`;

const POINTER = grid`
  RRrX
  RrrX
  .rX.`;

const WHISTLING_FACE = grid`
  ..WWk...WWk
  ..WWk...WWk
  ..WWW...WWW
  .
  OO.........OO
  ........z
  .......zXz
  ........z`;

const SHADES = grid`
  kkkkkkkkkkkkkk
  .kW2kk..kW2kk
  .k2kkk..k2kkk
  ..kkk....kkk
  .
  ...z......z
  ....zWWWWz
  .....zzzz`;

const HEADPHONES = grid`
  ......LLLLGGGG
  ....LLGggggggGGg
  ...LGg........ggE
  ..LG............gE
  ..Lg............gE
  .LG..............gE
  .Lg..............gE
  .Gg..............gE
  LLG..............Ggg
  LGg..............GgE
  LGg..............GgE
  LGg..............GgE
  GGg..............ggE
  .gE..............EE`;

const THOUGHT = grid`
  .......WWWW
  ...WWW4WWWWW4WW4
  ..WWWWWWWWWWWWWW4
  .WWWWWWWWWWWWWWW4
  .4WWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWW43
  .4WWWWWWWWWWWWWW43
  .WWWWWWWWWWWWWWW43
  .4WWWWWWWWWWWW443
  ..44434WWWWW4333
  .......44433`;

const EXCLAMATION = grid`
  .GGg.
  GLGgE
  GGggE
  .GgE.
  .GgE.
  ..E..
  .....
  .GGg.
  .gEE.`;

const ANVIL = grid`
  WWWWWWWWWWWWWW44444
  .44333W333333332221
  ...222433333332211
  ......1222222110
  ........43321
  ........43221
  ......W44332221
  .....433321122110`;

const HAMMER = grid`
  ...HH
  ..HHYY
  .HHYYYy
  ..YYYyyZ
  ...YyyZ8
  ....yZ.98
  ........98
  .........87`;

const CHEST_LID = grid`
  ..HY99999998Yy
  .HY8888888887Yy
  HY666666666666yZ
  HY666666666666yZ
  HY666666666666yZ
  .Y666666666666Z`;

const CHEST = grid`
  HHHHHHHHHHYYYYYYYy
  HY77777HYYy77776yZ
  HY98888HkkZ88877yZ
  HY88888YYkZ88776yZ
  HY77777yyZZ77666yZ
  HY98888888888776yZ
  HY88888888877776yZ
  YYyyyyyyyyyyyZZZZZ`;

const GEM = grid`
  .LWLGg.
  LWLGGgE
  GGGggEE
  .GLgEE.
  ..GgE..
  ...g...`;

const HORSESHOE = grid`
  HHHHY........HHHYy
  HYYyZ........HYYyZ
  .HYy..........HYy
  .HzY..........Hzy
  HYYy..........HYYZ
  HYyZ..........HYyZ
  HzyZ..........HYzZ
  HYyZ..........HYyZ
  HYyZ..........HYyZ
  HYYy..........HYyZ
  HYzYy........HYzyZ
  .YYYy........HYyZ
  .YYYYy......HYYyZ
  ..YYzYHHHHHHYzyZ
  ...yYYYYYYYYyyZ
  ....yyyyzyyyZZ
  ......ZZZZZZ`;

export const FORTUNE = {
  // Fortunate Power
  'FORTUNE.1': [solid(2, 3, GOLD_HEAP), solid(1, 8, POT), bare(14, -1, SPARKLE), bare(1, 1, TWINKLE)],
  // Trust My Luck
  'FORTUNE.1.1': [solid(2, 3, DIE), bare(16, 1, TWINKLE)],
  // Consolation Prize
  'FORTUNE.1.2': [
    solid(3, 12, ROSETTE_TAILS),
    solid(3, 0, ROSETTE),
    bare(5, 2, ball(10, 'yYHH')),
    bare(8, 4, SECOND_PLACE),
  ],
  // Lucky Socks
  'FORTUNE.1.1.1': [solid(0, 0, SOCK), solid(8, 5, SOCK)],
  // Due for a Win
  'FORTUNE.1.1.2': [solid(17, 4, LEVER), solid(0, 1, SLOT_MACHINE)],
  // Change My Luck
  'FORTUNE.1.2.1': [
    solid(4, 16, repainted(WHEEL_STAND, 'ZyYH', '6789')),
    solid(3, 3, wheel(14, 'gW')),
    bare(3, 3, ring(14, 1.2, '789')),
    bare(8, 8, ball(4, 'yYHH')),
    solid(8, 1, POINTER),
  ],
  // Oblivious
  'FORTUNE.1.2.2': [
    solid(0, 4, ball(16, 'yYYH')),
    bare(1, 8, WHISTLING_FACE),
    solid(15, 1, repainted(MUSIC_NOTE, 'yYH', 'gGL')),
  ],
  // Advanced Trust My Luck
  'FORTUNE.1.1.1.1': [
    solid(5, 0, repainted(DIE, 'ZyYHeEg', 'EgGLWWW')),
    solid(0, 4, DIE),
    bare(16, 16, SPARKLE),
    bare(0, 0, TWINKLE),
  ],
  // Fingers Crossed
  'FORTUNE.1.1.1.2': [solid(2, 1, CROSSED_FINGERS), bare(15, 1, SPARKLE), bare(-1, 6, TWINKLE)],
  // I've Got a Hunch
  'FORTUNE.1.1.2.1': [
    solid(1, 0, THOUGHT),
    bare(8, 2, EXCLAMATION),
    solid(4, 14, ball(4, '34WW')),
    solid(0, 18, ball(2, '44WW')),
  ],
  // Make Your Own Luck
  'FORTUNE.1.1.2.2': [
    solid(0, 12, ANVIL),
    solid(3, 4, SMALL_CLOVER),
    solid(9, 0, HAMMER),
    bare(0, 1, TWINKLE),
  ],
  // Reversal of Fortune
  'FORTUNE.1.2.1.1': [
    solid(4, 17, WHEEL_STAND),
    solid(1, 0, wheel(18, 'gHrHNHvH')),
    bare(1, 0, ring(18, 2, 'ZyY')),
    bare(1, 0, WHEEL_BULBS),
    solid(8, 7, ball(4, 'gGLW')),
    solid(8, 0, POINTER),
    bare(-1, 16, TWINKLE),
    bare(18, 16, TWINKLE),
  ],
  // Look What I Found
  'FORTUNE.1.2.1.2': [
    solid(2, 2, CHEST_LID),
    bare(2, 7, GOLD_HEAP),
    solid(1, 12, CHEST),
    solid(7, 5, GEM),
    bare(16, 0, SPARKLE),
  ],
  // Lucky Charm
  'FORTUNE.1.2.2.1': [solid(1, 2, HORSESHOE), solid(7, 6, SMALL_CLOVER)],
  // Totes Oblivious
  'FORTUNE.1.2.2.2': [
    solid(2, 3, ball(16, 'yYYH')),
    bare(3, 8, SHADES),
    solid(0, 1, HEADPHONES),
    bare(17, 17, TWINKLE),
  ],
};
