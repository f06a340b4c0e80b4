import { ball, bare, grid, halfTurned, radial, repainted, solid, stacked } from '../../../lib/icon-kit.js';
import { SMALL_STAR, SPARKLE, STAR, TWINKLE, VIOLET_TWINKLE } from '../powerups/motifs.js';
import { BRAIN, EYE, SMALL_BRAIN } from './motifs.js';

const BALL_STAND = grid`
  H............y
  HY..........yZ
  .HYy......YyZ
  ..HHYYYYYyyZ
  ...ZyyyyZZZ
  .HHHYYYYYyyyZ`;

const VISION = grid`
  ....W
  ....W
  ...UWU
  .WWWWWWW
  ...UWU
  ....W
  U...W`;

const WAND = grid`
  .........Vv
  ........VVu
  .......VVu
  ......VVu
  .....VVu
  ....VVu
  ...HVu
  ..HYy
  .HYy
  .Yy`;

const VORTEX = radial(18, ({ radius, turn }) => {
  const along = (turn * 3 + radius / 5) % 1;
  if (radius > 9 || along > 0.55) return null;
  return along < 0.2 ? 'U' : along < 0.4 ? 'V' : 'v';
});

const CARD = grid`
  .WWWWWWWWWWWWW
  WWWWWWWWWWWWWW4
  WWVVVVvvvvvvvW4
  WVVvvvvvvvvvvv4
  WVvvvvvvvvvvvv4
  WVvvvvvvvvvvvu4
  Wvvvvvvvvvvvvu4
  Wvvvvvvvvvvvvu4
  Wvvvvvvvvvvvvu4
  Wvvvvvvvvvvvvu4
  Wvvvvvvvvvvvvu4
  Wvvvvvvvvvvvuu4
  Wvvvvvvvvvvvuu4
  Wvvvvvvvvvvvuu4
  Wvvvvvvvvvvuuu4
  Wvvvvvvvvvuuuu4
  Wvvvvvvvuuuuuu4
  WWuuuuuuuuuuu43
  W44444444444433
  .3333333333333`;

const RETURN_ARROW = grid`
  ......W
  ......WW
  ..WWWWWWW
  .WWWWWWWWW
  WWWttWWWWt
  WWt...WWt
  Wt....Wt`;

const PUPPET_BAR = grid`
  UUVV.........UVVv
  .vvVVVV...UVVvuu
  .....vVUUVvu
  .UUVVvuu.uvVVVv
  Vvuu.........uvvu`;

const PUPPET_STRINGS = grid`
  U.......U.......U
  U.......U.......U
  U...............U
  U...............U
  U...............U
  U...............U
  U`;

const PUPPET_HAND = grid`
  .......Ff
  ....Ff.Ff.Ff
  ....Ff.Ff.Ff
  ....Ff.Ff.Ff..Ff
  ....FfsFfsFS.FfS
  Ff..FffffffSFfS
  FfS.FffffffffS
  .FfSFffSSSfffS
  ..FfffSffffSSs
  ...sSSSSSSSss
  ....UVVVVVvu
  ....Vvvvvvuu`;

const TWISTED_ARM = grid`
  ...........Ff.Ff
  ..........FFfsFfsfS
  ..........FffsFfsfS
  ..........iiiiisSsS
  ..........FFFFfiffS
  ..........FfSSiffSs
  ...........SfffSSs
  ............FfSii
  ............siiFFf
  ...........iFFFfSs
  ...........FFfSii
  ............siiFFf
  UUVv..FFFf.iFFFfSs
  UVVvuFFfffSFFfSii
  UVVvFFffffSsiiFFfS
  VVvvFfffffSFFFffSSs
  VVvvffffSSffffffSSs
  VvvuSfffffffffSSSs
  vvvusSSSSSSSSSSss
  vuuu.sssssssss`;

const TWIST_ARROW = grid`
  .....H
  .....HH
  ..HHHHYY
  .HYYYYYYy
  HYyyyYYy
  HY...Yy
  HY...y
  YYy
  .yYYy
  ..yyZ`;

const CANDLE = grid`
  WUUV
  UUVv
  UVUv
  UVVu
  VVvu
  VVvu
  VVvu`;

const CANDLE_FLAME = grid`
  ..Y.
  .YY.
  .YHo
  YHHo
  YWHo
  YWHo
  .Yo.`;

const CANDLE_SMOKE = grid`
  .2
  2.
  3.
  .3
  .3
  .k`;

const CANDELABRA = grid`
  HHYy....HHYy....HHYy
  .Hy......Hy......Hy
  .yYYYYYYYHYYYYYYYyZ
  .........Hy
  ......HHHYYyyZ`;

const SHIELD = grid`
  .......W4
  WW...WW4433...32
  W4WWW4VVvv333322
  W4UUVVVVvvvvvu32
  W4UVVVVVvvvvvu32
  W4VVVVVVvvvvvu32
  W4VVVVVVvvvvvu32
  W4VVVVVVvvvvvu32
  W4VVVVVVvvvvvu32
  W4VVVVVVvvvvuu32
  .4VVVVVVvvvvuu2
  .44VVVVVvvvuu32
  ..44VVVVvvuu32
  ...44VVVvuu32
  ....43VVuu32
  .....43vu32
  ......4332
  .......32`;

const CASTLE = grid`
  ......U.UV.V
  ......UUVVVvu
  U.U.V..UVVvu...U.V.v
  UUVVv..UVtvu...UVVvu
  UVVvu..UVYvu...UVvvu
  .UVu...UVVvu....Vvu
  .UYu.U.UVVvu.V..VYu
  .UYuUVVVVVvvvvvuVYu
  .UVuVVVVVvvvvvvuVvu
  .UVuVvVVvvvuvvuuVvu
  .VVuVVVVvvvvvvvuVvu
  .UvuvVVvvvvvvvuuvvu
  .UVuVVVVvvvvvvvuVuu
  .UVuVVvVvvvvuvvuVvu
  .VVuVVVVvvvvvvvuVvu
  UUVvuvVvvvvvvvuVVvuu
  UVVvuvvvvvvvuuuVvvuu
  vvvuuuuuuuuuuutvuuut`;

const FORTRESS_SHIELD = grid`
  HHHHHHYYYYYy
  HuuuuuttttyZ
  HuuuuuttttyZ
  HuuuuuttttyZ
  HuuuuuttttyZ
  HuuuuuttttyZ
  HuuuuuttttyZ
  .HuuuutttyZ
  ..HYuuttyZ
  ....YYyZ`;

const PHOENIX = grid`
  U........YH........V
  UV......HYY.......Vv
  UUV....oHkYy.....VVv
  VUUV..ooYYYy....VVvu
  UVUUV....HYy...VVvvv
  .UUVUV..HYYy..VVvVv
  UVVUVVVHHYYyyVVvvvuv
  .UUVVVpHYYYYypvvvvv
  ..VVVppHYYYYyppvuu
  .UVvVpppHYYypppvvvu
  ...Vv.pMHYYyMp.vu
  ......M..Yy..M
  ........pHYM
  .......pPYypM
  ......VpVYyvMv
  .....UV.VYyv.vu
  ...UUV..VpMv..vvu
  ........UVvu
  .........Vv`;

const STORM_CLOUD = grid`
  .......UUUV
  .....UUUVVVVv
  ....UUVVVVVVvuUUV
  ....UVVVVVVvvUVVVv
  ..UUuVVVVVvvvVVVvvu
  .UUVVVVVvvvvvVvvvvu
  UUVVVVvvvvvvvvvvuVVv
  UVVVvvvuvvvvvuvvVvvu
  Vvvvvvuuuvvvuuuvvvuu
  .uuuuuttuuuuuttuuut`;

const BOLT = grid`
  ...HHHY
  ..HWHY
  .HWHY
  HHWHHHY
  YYHHHY
  ..HHY
  ..HY
  .HY
  .Y`;

const FALLING_DIE = grid`
  WWWW4
  WkWk4
  WWWW4
  WkWk3
  44433`;

const TOP_HAT = grid`
  ..UUUUUVVVVVVvvv
  UUVttttttttttttvvu
  .VVVVVVvvvvvvuuuu
  ...HHYYYYYyyyyZ
  ...HYYYYYyyyyZZ
  ...UVVvvvvvvuut
  ...UVVvvvvvvuut
  ...UVVvvvvvvuut
  ...UVVvvvvvvuut
  ....Vvvvvuuuut`;

const RABBIT = grid`
  WW......W4
  WPW....WP4
  WPW....WP4
  WPP4..WPp3
  .WP4..WP3
  .WWWWWWW4
  WWWWWWWW43
  WWkWWWWk43
  WWkWppWk43
  WPWWWWW4P3`;

const PHANTOM = grid`
  .......WWWUU
  .....WWWWWUUUV
  ....WWWWUUUUUUV
  ...WWWWUUUUUUUVV
  ...WWttUUUUttUVV
  ...WWtCtUUtCtUVv
  ...WUtttUUtttUVv
  WU.WUUUUUUUUUUVv.UV
  WUUUUUUUttUUUUVVUVv
  .UUUUUUttttUUUVVVv
  ..VUUUUttttUUVVvv
  ...UUUUUttUUUVVv
  ...UUUUUUUUUVVVv
  ...UUUUUUUUVVVvv
  ...UUVUUUVVVVVvvv
  ...UVVVVVVVvVVvvvv
  ...VV.vVVv..vVv.vvu
  ...V...vv....vu`;

/**
 * Overlapping puffs, from back to front.
 * @param {string} tones shadow, base, light and highlight
 * @param {number[][]} puffs the left, top and size of each
 */
function cloud(tones, ...puffs) {
  return stacked(
    20,
    puffs.map(([x, y, size]) => bare(x, y, ball(size, tones))),
  );
}

const DAZED_EYE = grid`
  .WW.
  WWWW
  WkW4
  .44.`;

const STINK_LINES = grid`
  .L...L
  L...L
  L...L
  .L...L
  .G...G
  G...G`;

export const MYSTIC = {
  // Mystical Power
  'MYSTIC.1': [solid(2, 0, ball(16, 'uvVW')), bare(7, 5, VISION), solid(3, 14, BALL_STAND)],
  // Tweak Reality
  'MYSTIC.1.1': [
    solid(1, 8, WAND),
    solid(10, 3, SMALL_STAR),
    bare(4, 3, VIOLET_TWINKLE),
    bare(15, 13, VIOLET_TWINKLE),
  ],
  // Reverse Card
  'MYSTIC.1.2': [
    solid(2, 0, CARD),
    bare(5, 3, RETURN_ARROW),
    bare(4, 10, repainted(halfTurned(RETURN_ARROW), 'Wt', 'Yv')),
  ],
  // Force Your Hand
  'MYSTIC.1.1.1': [solid(1, 0, PUPPET_BAR), solid(1, 8, PUPPET_HAND), bare(1, 5, PUPPET_STRINGS)],
  // Third Time's the Charm
  'MYSTIC.1.1.2': [
    solid(0, 8, CANDLE),
    solid(8, 8, CANDLE),
    solid(16, 8, CANDLE),
    solid(0, 15, CANDELABRA),
    bare(1, 2, CANDLE_SMOKE),
    bare(9, 2, CANDLE_SMOKE),
    solid(16, 0, CANDLE_FLAME),
  ],
  // Brain Fart
  'MYSTIC.1.2.1': [
    solid(0, 0, cloud('GLHH', [12, 9, 7], [14, 13, 6], [9, 13, 7], [7, 12, 4])),
    solid(0, 1, repainted(SMALL_BRAIN, 'adcC', 'uvVU')),
    bare(15, 1, STINK_LINES),
    solid(3, 16, ball(3, 'GLHH')),
  ],
  // Mind Shield
  'MYSTIC.1.2.2': [solid(2, 1, SHIELD), solid(5, 6, repainted(EYE, 'vV', 'dc'))],
  // Twist Your Arm
  'MYSTIC.1.1.1.1': [solid(0, 0, TWISTED_ARM), solid(0, 0, TWIST_ARROW)],
  // Alter Reality
  'MYSTIC.1.1.1.2': [
    solid(2, 0, VORTEX),
    solid(0, 10, repainted(WAND, 'uvV', 'ZyH')),
    solid(6, 3, STAR),
    bare(-1, 0, SPARKLE),
  ],
  // Refuse to Lose
  'MYSTIC.1.1.2.1': [solid(0, 0, PHOENIX)],
  // Probability Storm
  'MYSTIC.1.1.2.2': [
    solid(0, 0, STORM_CLOUD),
    solid(7, 9, BOLT),
    solid(0, 13, FALLING_DIE),
    solid(15, 14, FALLING_DIE),
  ],
  // Massive Brain Fart
  'MYSTIC.1.2.1.1': [
    solid(0, 0, repainted(BRAIN, 'adcC', 'uvVU')),
    solid(3, 4, DAZED_EYE),
    solid(9, 4, halfTurned(DAZED_EYE)),
    solid(0, 0, cloud('gGLH', [13, 9, 7], [9, 11, 6], [14, 14, 6], [9, 15, 5], [5, 14, 5])),
    solid(0, 16, ball(3, 'GLHH')),
  ],
  // Bamboozle
  'MYSTIC.1.2.1.2': [solid(1, 10, TOP_HAT), solid(5, 1, RABBIT), bare(0, 4, TWINKLE), bare(17, 2, TWINKLE)],
  // Phantom Memory
  'MYSTIC.1.2.2.1': [solid(0, 1, PHANTOM)],
  // Mind Fortress
  'MYSTIC.1.2.2.2': [
    solid(0, 0, CASTLE),
    solid(4, 10, FORTRESS_SHIELD),
    bare(5, 11, repainted(EYE, 'vV', 'dc')),
  ],
};
