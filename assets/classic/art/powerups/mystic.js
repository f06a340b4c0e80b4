import { ball, bare, grid, repainted, ring, solid, stacked } from '../../../lib/icon-kit.js';
import { JESSIE_BUST, SMALL_STAR, SPARKLE, TWINKLE, VIOLET_SPARKLE, VIOLET_TWINKLE } from './motifs.js';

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
  ...HyHyHyHy
  .yH........Hy
  H............H
  y............y
  .Hy........yH
  ...Hy.HY.yH
  .....HYyZ`;

/** Two discs that are both there, white where they overlap. */
const SUPERPOSITION = grid`
  ..CCC.PPP..
  .CCccWpppp.
  CCccWWWpppM
  CcccWWWpppM
  CcccWWWppMM
  .cccdWppMM.
  ..ddd.MMM..`;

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
  ..WWWWWWW4.WWW43
  .W44444443.4444321
  W43333333323333321
  W43222222212222321
  W43233333323334321
  W43233333333334321
  W43233333333334321
  W43233333333334321
  .43233333333334321
  ..3233333333334321
  W41233333333334321
  W43233333333334321
  W43233333333334321
  W43233333333334321
  W43233333333334311
  W4323333333333121
  W43344444444441321
  44333333333332321
  .222222222222111`;

const JAR = grid`
  ..RWRWrWr4r3X
  ..WRWRWr4r3X2
  .RWRWrWr4r3X2X
  ..HYYYYYyyyZZ
  ..WZzzzzzzzz6
  .WBZzBBzBBbbb3
  WBWz6BBBBBbbbb3
  WZZZZzzzzzzzz63
  WZOzzzzzzzzzz63
  WZWzzzzzzzzz663
  WZOzzzzzzzzz663
  WZOzzzzzzzzz663
  WZzzzzzzzzz6663
  4ZOzzzzzzz66663
  4Zzzzzzz6666662
  .4z66666666662
  ..44333332222`;

const DRIP = grid`
  ..zZZz
  ...zZOz
  .....Zz6
  ......Z6
  ......Z6
  ......Z6
  .....ZOz6
  .....Zzz6
  ......z6
  .
  .
  .......Z
  ......Oz6
  ......z66`;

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
  ........Rr
  ......RRrrrX
  ....RRrrxxrrXX
  ..RRrrxx88xxrXXX
  RRrrxxkkkkkkxxXXXx
  rX.98kkkkkkkk76.Xx
  ...98kkkkkkkk76
  ...98kkkkkkkk76
  ...98kkkkkkkk76
  ...988888887776
  ...9888WWW47776
  ...988WWkWW4776
  ...988WWkWW4776
  ...988WWkkk4776
  ...988WWWW43776
  ...988844337776
  ..99888888777766
  ......y....y
  .....HYy...y
  .....YyZ..HYy`;

const CUCKOO = grid`
  ....HHY
  Y..HHkYRr
  YHHHYYYr
  .yYYYy`;

const CUCKOO_DOOR = grid`
  Ff.
  Fff
  FfZ
  Fff
  f9.`;

const GIFT = grid`
  .HHY..HHy
  .H.YHYY.y
  UUUUHYVVVv
  VVVVYyvvvu
  .uuuyZuut
  .UVVHYvvu
  .UVVHYvvu
  .VvvYyvuu`;

/** @type {(x: number, y: number) => boolean} */
const isInsideShackle = (x, y) => x > 7 && x < 14 && y > 3 && y < 9;

const GLOWING_PADLOCK = stacked(22, [solid(4, 2, PADLOCK)])
  .outlined('violet3')
  .map((colour, x, y) => (isInsideShackle(x, y) && colour === 'violet3' ? null : colour));

export const MYSTIC = {
  mystic_pizza: [solid(0, 1, PIZZA), solid(14, 12, VIOLET_SPARKLE), bare(0, 15, VIOLET_TWINKLE)],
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
    bare(-1, 4, VIOLET_TWINKLE),
    bare(18, 6, VIOLET_TWINKLE),
    bare(17, 18, VIOLET_TWINKLE),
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
  tabula_rasa: [solid(1, 1, TABLET)],
  molasses: [solid(1, 2, JAR), solid(10, 6, DRIP)],
  padlock: [bare(-1, -1, GLOWING_PADLOCK), bare(-1, 2, VIOLET_TWINKLE), bare(18, 1, VIOLET_TWINKLE)],
  fait_accompli: [solid(0, 2, ENVELOPE), bare(7, 4, SEAL)],
  cosmic_insurance_policy: [
    solid(0, 1, SCROLL),
    solid(11, 12, RIBBON),
    bare(1, 1, SPARKLE),
    bare(8, 0, VIOLET_TWINKLE),
    bare(17, 16, TWINKLE),
  ],
  cuckoo_clock: [solid(1, 0, CUCKOO_CLOCK), solid(2, 6, CUCKOO_DOOR), bare(7, 5, CUCKOO)],
  jonesing_to_help: [
    solid(2, 0, JESSIE_BUST),
    solid(0, 12, repainted(GIFT, 'tuvVU', 'eEgGL')),
    solid(10, 12, GIFT),
  ],
};
