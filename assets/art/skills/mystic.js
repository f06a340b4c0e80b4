import { ball, bare, grid, halfTurned, radial, repainted, solid } from '../powerups/kit.js';
import { SMALL_STAR, SPARKLE, STAR, TWINKLE } from '../powerups/motifs.js';
import { BRAIN, EYE, SMALL_BRAIN } from './motifs.js';

const MYSTIC_TWINKLE = repainted(TWINKLE, 'Y', 'V');

const BALL_STAND = grid`
  H............y
  HY..........yZ
  .HYy......YyZ
  ..HHYYYYYyyZ
  ...ZyyyyZZZ
  .HHHYYYYYyyyZ`;

const MIST = grid`
  ...UUU
  .....UU
  ..UW..U
  .U....U
  .UV..UV
  ..VUUV`;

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
  ........UV
  UUUUUUUUUVVVVVVVv
  vvvvvvvvVvuuuuuuu
  ........vu`;

const PUPPET_STRINGS = grid`
  U.......U.......U
  U.......U.......U
  V.......V.......V
  V.......V.......V
  .V.............V
  .V.............V
  .V.............V
  .U.............U
  .U
  .U`;

const PUPPET_HAND = grid`
  .......Ff
  ....Ff.FfsFf
  ....FfsFfsFf
  ....FfsFfsFfsFf
  ....FfsFfsFfsFS
  Ff..FfsFfsFSsfS
  FfS.FffffffffSs
  .FfSFffSSSfffSs
  ..FfffSffffffSs
  ...SfffSfffSSs
  ....sSSSSSSss
  .....UVVVVvu
  .....Vvvvvuu`;

const TWISTED_ARM = grid`
  ..FfsFfsFf
  .sFfsFfsFfsF
  FssssssSfSsS
  FFFFFffsssss
  FffSSSsSffSs
  .SfffSffSSs
  ..sSSSSSss
  ...FffSSs
  ...FffSSs
  ...FffSSs
  ..FfffSSs
  ..FfffSSss
  ..FfffSSss
  ..FfffSSss
  ..FfffSSss`;

const COIL = grid`
  ............Vv
  ..........UVvu
  ......UUUVvvu
  .UUUWUVVvuu
  UVVvvuuu
  vu`;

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

const PUFF = grid`
  ....LLG
  ..LLLGGG.LG
  .LLLGGGgLLGg
  .LGGGGggGGgg
  LLGgGLLGgggE
  LGGgLGGGggE
  .ggEGGggE
  .....gEE`;

const PUFF_TRAIL = grid`
  ...LG
  ..LGg
  .LG
  G`;

const MUSHROOM_CLOUD = grid`
  ......LLLG.LLG
  ...LLGLHLGGLLGGg
  ..LLHLGLGGGGGGgLGg
  .LLLGGGGGgGLLGgGGgg
  LLGGGgLLGGLLGGggggEE
  GGGggLLGGgGGGggGggE
  .ggggGGggEggggEEEE
  ...EEEEELGgEEEE
  ........LGgE
  .....LLGLGgEGgE
  ......ggLGgEEE
  .......LLGggE`;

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
  ..UUVUUVVVVvvVVv
  .UUVVVVVVVvvUVVvv
  UUVVVVVVVvvVVVvvvvu
  UVVVvVVvvvvvvvvvvvuu
  VVvvvvvvvvuvvvvvuuuu
  .vvuuuvvuuuuuuuuuut
  ..uuttuuutttuutttt`;

const BOLT = grid`
  ...HHHY
  ..HWHY
  .HWHY
  HHHHHHY
  ...HHY
  ..HHY
  ..HY
  .HY
  .Y`;

const FALLING_DIE = grid`
  WWWWW4
  WkWWW4
  WWWWW4
  WWWk43
  444433`;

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

export const MYSTIC = {
  // Mystical Power
  'MYSTIC.1': [solid(2, 0, ball(16, 'uvVW')), bare(7, 6, MIST), solid(3, 14, BALL_STAND)],
  // Tweak Reality
  'MYSTIC.1.1': [
    solid(1, 8, WAND),
    solid(10, 3, SMALL_STAR),
    bare(4, 3, MYSTIC_TWINKLE),
    bare(15, 13, MYSTIC_TWINKLE),
  ],
  // Reverse Card
  'MYSTIC.1.2': [
    solid(2, 0, CARD),
    bare(5, 3, RETURN_ARROW),
    bare(4, 10, repainted(halfTurned(RETURN_ARROW), 'Wt', 'Yv')),
  ],
  // Force Your Hand
  'MYSTIC.1.1.1': [solid(1, 0, PUPPET_BAR), solid(2, 7, PUPPET_HAND), bare(1, 3, PUPPET_STRINGS)],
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
    solid(0, 11, repainted(SMALL_BRAIN, 'adcC', 'uvVU')),
    solid(8, 1, PUFF),
    solid(10, 9, PUFF_TRAIL),
  ],
  // Mind Shield
  'MYSTIC.1.2.2': [solid(2, 1, SHIELD), solid(5, 6, repainted(EYE, 'vV', 'dc'))],
  // Twist Your Arm
  'MYSTIC.1.1.1.1': [
    solid(1, 0, repainted(PUPPET_BAR, 'uvVU', 'ZyYH')),
    bare(1, 3, repainted(PUPPET_STRINGS, 'VU', 'YH')),
    solid(4, 5, TWISTED_ARM),
    solid(3, 10, COIL),
    solid(3, 14, COIL),
  ],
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
    solid(6, 9, BOLT),
    solid(0, 0, STORM_CLOUD),
    solid(0, 12, FALLING_DIE),
    solid(14, 14, FALLING_DIE),
  ],
  // Massive Brain Fart
  'MYSTIC.1.2.1.1': [
    solid(
      0,
      9,
      repainted(BRAIN, 'adcC', 'uvVU').map((colour, x, y) => (y < 11 ? colour : null)),
    ),
    solid(0, 0, MUSHROOM_CLOUD),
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
