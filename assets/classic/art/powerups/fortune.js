import { ball, bare, grid, repainted, ring, solid, stacked } from '../../../lib/icon-kit.js';
import { JESSIE_BUST, MUSIC_NOTE, SPARKLE, STAR, TWINKLE } from './motifs.js';

const COOKIE = grid`
  ....FFfO
  ..FFffOOOy
  .FffOOOOOOy
  .FfOOOZOOOy
  FfOOOZzOOOyZ
  FOOOyZzfOOyZ
  fOOyZ..fOyyZ
  OOyZ....OyZ
  .ZZ......Z`;

const GIANT_COOKIE = grid`
  ......FFFfO
  ....FFfffOOOy
  ...FffOOOOOOOy
  ..FfWfOOOOOOOOy
  .FfffOOOyOOOOOyZ
  .FfOOOOOZOOOOOyZ
  FfOOOOOyZfOOOOyyZ
  FfOOOOyZzfOOOOyyZ
  FOOOOOyZzZfOOOyyZ
  fOOOOyZz.zfOOyyyZ
  OOOyyZz...ZOOyyZ
  OyyZZ......ZOyZZ
  .ZZ.........ZZZ`;

const COMICAL_COOKIE = grid`
  ......FFFFfffO
  ....FFffffOOOOOy
  ...FfffOOOOOOOOOy
  ..FfWWfOOOOOOOOOOy
  .FfWffOOOOOOOOOOOyZ
  .FfffOOOOOyOOOOOOyZ
  FffOOOOOOyZOOOOOOyyZ
  FfOOOOOOOyZfOOOOOyyZ
  FfOOOOOOyZzfOOOOOyyZ
  FfOOOOOOyZzfOOOOOyyZ
  FOOOOOOyZzzZfOOOOyyZ
  fOOOOOOyZz.zfOOOyyyZ
  fOOOOOyZz...ZfOOyyyZ
  OOOOOyyZ.....fOOyyZZ
  OOOyyyZz.....ZOyyyZ
  OyyyZZz.......OyyZZ
  yyyZZ.........ZyZZ
  .ZZ............ZZ`;

const SLIP = grid`
  .....WW
  ...WWWWW
  .WWWrrWW4
  WWrrWW44
  WWWW44
  .444`;

/** Stands under the largest cookie to show its scale. */
const TINY_PORTER = grid`
  f...f
  c.f.c
  .ccc.
  ..c..
  .W.W.`;

const ORNATE_BOX = grid`
  HHHHHHHHHHYYYYYy
  YyyyyyHHYyyyyyyZ
  .HVvvvHrXyvvuuy
  .YvYvvYXxZvuYuZ
  .YvvvvvyZvuuuuZ
  .YuuuuuuuuttttZ
  HHYYYYYYyyyyyyZZ
  Yy............yZ`;

const BOX_LID = grid`
  ....HHY
  ..HHVvy
  .HVvvyZ
  HVvuyZ
  HvYuZ
  YvuZ
  YuyZ
  YyZ`;

const ESCAPING_LIGHT = grid`
  ....Y....y.....y
  ....Y...YY....Y
  ....HY..HY...YY
  ...YHY.YHY..YH
  ...YHHYHHY.YHY
  ...YHHHWHYYHH..y
  ..YHWHHWHHHHYYY
  ..YHWWWWWHWHHY
  .YHWWWWWWWWHY
  YHWWWWWWWWWHY
  HWWWWWWWWWWWH`;

const IMP = grid`
  .PPp.
  PkPkp
  Ppppp
  .ppM
  pM`;

const ROCKET = grid`
  .....Rr
  ....RRrX
  ...RRrrrX
  ...WWW443
  ..WWW44443
  ..WW411433
  ..WW1CCd33
  ..WW1Ccd33
  ..WW4dd443
  .RWWW44433X
  RRWWWRr433XX
  RrXW4Rr32xrX
  Rr.21rX10.rX
  r..........X`;

const EXHAUST = grid`
  ......oHWWHo
  ......oYWWYo
  ......qYHHYq
  ..W4...oYYo...W4
  .WW43W4.oo.W4WW43
  WW443W43qqW4434332
  .3332332..3322222`;

const HOT_SAUCE = grid`
  ...LGgE
  ...GggE
  ...GggE
  ...WW43
  ...RrrX
  ...RrrX
  ..RPrrrX
  .RPrrrrrX
  RPrrrrrrXX
  WWWWWrW443
  WWWWrrW443
  WWrWror443
  WWrroorr43
  WWroYYor43
  WWroHHor43
  WWWrYYr443
  RRrrrrrrXX
  RPrrrrrrXX
  rrrrrrrXXx
  .XXXXXXxx`;

const FLAME = grid`
  .r
  .or
  roo
  oYo
  oHY
  .Y`;

const GHOST_PEPPER = grid`
  .GG
  G..g
  ...Gg
  .GGggE
  GgVEgvE
  .VUVvvu
  .VVvtvut
  .Vvtvvut
  .vVVvuut
  .VVvtuut
  ..vVvvuut
  ..vvtvuuut......v
  ...uvvvtuuut..vu
  .....uvuutuuuut
  .......ttuuttt`;

const WISP = grid`
  ..WWW4
  .WWWWW4
  WWkWkW43
  WWkWkW43
  WWWWWW43
  .WWkW43
  .4WW43
  ..443
  ..43
  .33
  .3`;

const THREE = grid`
  HHHHY.
  HYYYYy
  ...YYy
  ...HYy
  ...HYy
  .HHYy.
  .YYYy.
  ...YYy
  ...HYy
  ...HYy
  HHHYYy
  yyyyZ.`;

const PENNY_HEAD = grid`
  ...OOOO
  ..OFFOOO
  .OFOoFFFz
  .OOoFFqFz
  .OoOFFFFFz
  .oOoOFFOz
  ..oooOOOz
  ...OOooOz
  ..OFOzzz
  .OFOOWOz
  OOOOOoOOz`;

const STAR_TRAIL = grid`
  ...........CCWW
  ........cCCWWWW
  ......ccCCWWHHH
  .....cc.CHHHHHH
  ....c..HHHYYPPP
  ...d..HYY.PPPpp
  .....YY..PPp
  ....Yy..pp
  ...y...pM
  ..y...M`;

const REAPER = grid`
  ..........GL
  .........Gg
  ........Gg
  .....LGGGggE
  ..RRRGgEgEgErrX
  .RPPRrErrrErrrrX
  RPRRrrrrrrrrrrrXX
  RRkkrrrrrrrrrkkXX
  RRrkkkrrrrrkkkrXX
  RrrWWkkrrrkkWWrXX
  rrrWWkWrrrWkWWXXX
  .rrrrrrrrrrrrrXX
  .RrrrkkkkkkkrXXX
  .rrrkWWkWkWWkXXx
  ..rrkkkkkkkkkXx
  ...XrrrrrrXXXx
  .....XrrrXXx
  .......rXX
  ........rXX.r
  .........XXX`;

const BEAMED_NOTES = grid`
  ..WWWWW
  ..W...W
  ..W...W
  ..W...W
  WWW.WWW
  W44.W44`;

const GLOWING_JESSIE = stacked(22, [solid(2, 4, JESSIE_BUST)]).outlined('gold3');

export const FORTUNE = {
  fortune_cookie: [solid(10, 8, SLIP), solid(1, 6, COOKIE)],
  pandoras_box: [
    bare(4, 1, ESCAPING_LIGHT),
    solid(0, 3, BOX_LID),
    solid(2, 12, ORNATE_BOX),
    solid(15, 4, IMP),
    solid(9, 0, repainted(IMP, 'PpM', 'LGg')),
  ],
  project_hail_mary: [solid(1, 13, EXHAUST), solid(4, 0, ROCKET)],
  hot_sauce: [solid(5, 0, HOT_SAUCE), solid(0, 5, FLAME), solid(17, 2, FLAME.mirrored())],
  giant_fortune_cookie: [solid(11, 1, SLIP), solid(0, 5, GIANT_COOKIE)],
  ghost_pepper: [solid(11, 1, WISP), solid(1, 4, GHOST_PEPPER)],
  threes_company: [
    solid(0, 5, repainted(THREE, 'ZyYH', 'EgGL')),
    solid(7, 3, THREE),
    solid(14, 5, repainted(THREE, 'ZyYH', 'XrRP')),
  ],
  lucky_penny: [
    solid(1, 2, ball(18, 'qqqq')),
    bare(5, 6, PENNY_HEAD),
    bare(2, 3, ring(16, 1, 'oqz')),
    bare(1, 2, ring(18, 1.3, 'oOF')),
    solid(15, 1, repainted(SPARKLE, 'YH', 'HW')),
  ],
  wish_upon_a_star: [
    bare(-1, 6, STAR_TRAIL),
    solid(9, 1, STAR),
    bare(7, 15, SPARKLE),
    bare(2, 2, TWINKLE),
    bare(16, 15, TWINKLE),
  ],
  comically_large_fortune_cookie: [
    solid(11, 0, SLIP),
    solid(0, 1, COMICAL_COOKIE),
    solid(8, 15, TINY_PORTER),
  ],
  carolina_reaper: [solid(1, 0, REAPER), bare(0, -1, FLAME), bare(17, 14, FLAME)],
  the_ballad_of_jessie_jones: [
    bare(-1, -1, GLOWING_JESSIE),
    solid(13, 0, BEAMED_NOTES),
    solid(15, 13, repainted(MUSIC_NOTE, 'yYH', '4WW')),
    bare(-1, -1, TWINKLE),
  ],
};
