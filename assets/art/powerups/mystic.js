import { ball, bare, grid, radial, repainted, ring, solid } from './kit.js';
import { JESSIE_BUST, SMALL_STAR, SPARKLE, TWINKLE } from './motifs.js';

const MYSTIC_SPARKLE = repainted(SPARKLE, 'YH', 'VU');
const MYSTIC_TWINKLE = repainted(TWINKLE, 'Y', 'V');

const PIZZA = grid`
  ....OOOOOOOoo
  .OOOfffOOOooooqq
  OOfOoooooooooooqq
  OooqqrrrrrrrqqqqZ
  .qrrHHHHHYYYYrrX
  ..HHRRrHYYYYYYy
  ..HRRrrXYYgYYYy
  ...HrrrXYYYRry
  ...HYXXYYYRrrX
  ....HYYYYYrrX
  ....HYgYYYYyy
  ....YHYRRrYy
  ....Y.RRrrXy
  ....y.HrrXy
  ......HYYYy
  .......HYy
  .......HYy
  ........y`;

const SWIRL = grid`
  .....VVVVVVVVV
  ..VVVvv.....vvVVV
  .UV.............Vv
  UV.....UUUUU.....Vv
  UV...UU.....V....Vv
  UU...UV.........VVv
  .UU...UVV....VVVvv
  ..UUU...VVVVVvv
  ....UUV
  ......VVVVVVv`;

const CHAIN = grid`
  HY..........Yy
  Yy..........yZ
  .HY........Yy
  ..Yy......yZ
  ...HY....Yy
  ....Yy..yZ
  ......HY`;

/** Two discs that are both there, white where they overlap. */
const SUPERPOSITION = grid`
  ..CCc.pPp..
  .C...W...p.
  C...pWc...p
  C...pWc...p
  c...pWc...M
  .c...W...M.
  ..ccc.MMM..`;

const POTION = grid`
  ....9987
  ....9887
  ...WW4433
  ....WBb2
  ....WBb2
  ...WBBbb2
  .WWBBBbbbb2
  .WPPPPPPpp2
  WPWPppppppM2
  WPWpppPWppM2
  4PppppPPppM2
  4ppWpppppMM2
  .3ppppppMM2
  .33MMMMMM22
  ...332222`;

const BUBBLE = grid`
  .PPp.
  PW..p
  P...p
  p...M
  .pMM.`;

const SMALL_BUBBLE = grid`
  .P.
  PWp
  .p.`;

const LEAF = grid`
  ...LLGG
  7.LGGggE
  76GggEE`;

const GEAR = grid`
  ...WW4
  .W.W44.4
  ..W4443
  WW44.3332
  W44...322
  4443.3222
  ..43332
  .3.322.2
  ...222`;

const SMALL_GEAR = grid`
  .H.Y.
  HHYYy
  .Y.y.
  YYyyZ
  .y.Z.`;

const TABLET = grid`
  .....WWWW44
  ...WW44444433
  ..W44333333332
  .W4333333333321
  .W4333333333321
  W433333333333221
  W433333333333121
  W43333333333311
  W4333333333331
  W433333333333221
  W433333333333221
  .433333333333221
  ..43333333333221
  W423333333333221
  W432333333333221
  4433333333332221
  4333333333222221
  GL222222222222g1
  gGGg11111111gGgE`;

const JAR = grid`
  ...q777776
  ..W7qO7766633
  ..44776666622
  ...W7q6B666
  .WWB776BB76b2
  WWBBB76BBq6bb2
  W7777766676662
  W7qO7766666662
  W7q77666666662
  W7HHHHHHYY76y2
  47HHZZZZZYq6y2
  47HHHHHYYY76y2
  47HYYZZZYYYyy2
  47776666666662
  .376666666662
  ..3332222222`;

const DIPPER = grid`
  .....99
  ....987
  ...987
  ..987`;

const DRIP = grid`
  776
  .q6
  .76
  .76
  ..6
  ..6
  .
  ..7
  .q76
  .766`;

const PADLOCK = grid`
  ....WWW443
  ...W4433332
  ..W43....432
  ..W3......42
  ..W3......42
  ..43......32
  ..32......21
  HHHHHHHHHHHYYy
  HYYYYYYYYYYyyZ
  HYHYYYttYYyyyZ
  HYHYYtvvtYyyyZ
  HYYYYtVvtYyyyZ
  HYYYYYttYYyyyZ
  HYYYYYttYyyyyZ
  HYYYYYttyyyyyZ
  YyyyyyyyyyyyZZ
  .ZZZZZZZZZZZZ`;

const ENVELOPE = grid`
  9FFFFFFFFFFFFFFFFFF9
  F9FFFFFFFFFFFFFFFF9f
  FF99FFFFFFFFFFFF99ff
  FWFF99FFFFFFFF99ffff
  FWFFFF99FFFF99ffffff
  FWFFFFFF9999FFFFFfff
  FWFFFFFFFFFFFFFFFFff
  FFFFFFFFFFFFFFFFFFff
  FFFFFFFFFFFFFFFFFFff
  FXXXFFFXXFFXFFXFXXXf
  FXFFXFXFFXFXXFXFXFff
  FXFFXFXFFXFXFXXFXXff
  FXFFXFXFFXFXFFXFXFff
  FXXXFFFXXFFXFFXFXXXf
  Ffffffffffffffffffff
  99999999999999999999`;

const SEAL = grid`
  .VVVv.
  VUvHvu
  VvHHHu
  VvvHvu
  vvvvuu
  .uuuu.`;

const SCROLL = grid`
  ..............WFF
  .............WF98f
  ............WFF879f
  ...........WFFFf99f
  ..........WFFFfff9
  .........WFFFff99
  ........VFFFff99
  .......VUvFff99
  ......WvVvvf99
  .....WFFvHvu9
  ....WFFFfvuu
  ...WFFFff9u
  ..WFFFff99
  .WFFFff99
  Ff99ff99
  f978f99
  .f8799
  ..f99`;

const RIBBON = grid`
  VVvvVVv
  Vv..uvvu
  Vv....uu
  vWu
  .vu
  Vvu
  v.u`;

const CUCKOO_CLOCK = grid`
  .......Rr
  .....RRrrrX
  ...RRrr66rrXX
  .RRrr668866rXXX
  Rrr668kkkk766XXx
  ..998kkkkkk776
  ..988kkkkkk776
  ..988kkkkkk776
  ..988888887776
  ..9888WWW47776
  ..988WWkWW4776
  ..988WWkWW4776
  ..988WWkkk4776
  ..988WWWW43776
  ..988844337776
  .99888888777766
  ....y......y
  ....y.....HYy
  ...HYy....YyZ
  ...YyZ`;

const CUCKOO = grid`
  ...HHY
  Y..HkYoo
  YHHYYY
  .yYYy`;

const CUCKOO_DOOR = grid`
  f9
  f99
  f9Y
  f99
  98`;

const GIFT = grid`
  .H..Y.
  ..HY..
  UVHYVv
  VvYyvu
  VvYyvu
  vuyZuu`;

const HOLDING_HAND = grid`
  cY
  cYFf
  dyfS`;

export const MYSTIC = {
  mystic_pizza: [solid(0, 1, PIZZA), solid(14, 12, MYSTIC_SPARKLE), bare(0, 15, MYSTIC_TWINKLE)],
  dizzy_spell: [
    solid(0, 5, SWIRL),
    solid(0, 1, SMALL_STAR),
    solid(13, 0, SMALL_STAR),
    solid(11, 13, SMALL_STAR),
    bare(1, 16, TWINKLE),
  ],
  schrodingers_amulet: [
    solid(3, 0, CHAIN),
    solid(2, 5, ball(15, 'ttuu')),
    bare(2, 5, ring(15, 1.7, 'ZyH')),
    bare(4, 9, SUPERPOSITION),
    bare(-1, 4, MYSTIC_TWINKLE),
    bare(18, 6, MYSTIC_TWINKLE),
    bare(17, 18, MYSTIC_TWINKLE),
  ],
  hiccup_potion: [
    solid(2, 5, POTION),
    bare(13, 1, BUBBLE),
    bare(8, 0, SMALL_BUBBLE),
    bare(16, 8, SMALL_BUBBLE),
  ],
  clockwork_orange: [
    solid(1, 2, ball(18, 'qoOF')),
    bare(6, 6, ball(12, 'xxxx')),
    bare(5, 5, ring(14, 1, 'FOq')),
    bare(6, 7, GEAR),
    bare(12, 12, SMALL_GEAR),
    solid(9, 0, LEAF),
  ],
  tabula_rasa: [solid(2, 1, TABLET)],
  molasses: [solid(8, 0, DIPPER), solid(2, 4, JAR), solid(15, 6, DRIP)],
  padlock: [
    bare(
      -1,
      -1,
      radial(22, ({ radius, turn }) =>
        radius > 8 && radius < 11 && (turn * 12 + 0.15) % 1 < 0.3 ? 'v' : null,
      ),
    ),
    solid(3, 1, PADLOCK),
  ],
  fait_accompli: [solid(0, 2, ENVELOPE), bare(7, 4, SEAL)],
  cosmic_insurance_policy: [
    solid(0, 1, SCROLL),
    solid(11, 12, RIBBON),
    bare(1, 1, SPARKLE),
    bare(8, 0, MYSTIC_TWINKLE),
    bare(17, 16, TWINKLE),
  ],
  cuckoo_clock: [solid(2, 0, CUCKOO_CLOCK), solid(2, 5, CUCKOO_DOOR), bare(8, 4, CUCKOO)],
  jonesing_to_help: [
    solid(1, 0, JESSIE_BUST),
    solid(14, 8, repainted(GIFT, 'uvVU', 'EgGL')),
    solid(0, 13, repainted(GIFT, 'uvVU', 'nNbB')),
    solid(14, 14, repainted(GIFT, 'uvVU', 'XrRP')),
    solid(7, 13, GIFT),
    solid(2, 17, HOLDING_HAND),
  ],
};
