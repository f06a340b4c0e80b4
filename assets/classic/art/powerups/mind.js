import { ball, bare, grid, repainted, ring, solid } from '../../../lib/icon-kit.js';
import { JESSIE_BUST, JESSIE_HEAD, SPARKLE, STAR, SWEAT_DROP, TWINKLE } from './motifs.js';

const STEAM = grid`
  ..3...3
  .4...4
  .W...W...3
  ..W...W.4
  ..4...4..4
  .3...3..3`;

const CUP = grid`
  ..WWWWWWWW4
  WW66666666644
  W677899887763
  WW47788877433.44
  WWWW444444332W.43
  WWWW444444332...3
  .WW44444443322.32
  .ccccccccdda.322
  ..W44444332
  ....43332`;

const SAUCER = grid`
  .WWW444444444433.
  WW444333333333332
  ..33322222222211`;

const PERSON = grid`
  .7776.
  788776
  7FffS6
  FkffkS
  fffffS
  .fSSs.
  .RWWr.
  RRrrrX
  RrrrrX
  RrrrrX
  fXrrXS
  .NNnn.
  .N..n.`;

const PEOPLE = [
  repainted(PERSON, '678XrR', 'ZYHEgG'),
  repainted(PERSON, '678FfSsXrR', 'kj0Ssi6XrR'),
  repainted(PERSON, 'XrR', 'uvV'),
];

const HANDLE = grid`
  HHy
  HYYy
  .yHYy
  ..yHYy
  ...yHYy
  ....yHYy
  .....yZ`;

const NOTES = grid`
  WWWWWWWWWW3
  WWWWWWWWWW3W
  WWnnnnnnWW3WW
  WWWWWWWWWW3WW4
  WW2222W22W33333
  WWWWWWWWWWW4443
  WW22W22222WWWW4
  WWWWWWWWWWWWWW4
  444444444444443
  W44444444Gg4443
  WWWWWWWWWGgWWW4
  WWWRrWWWWGgWWW4
  WWWRrWbNWGgWWW4
  WWWRrWbNWGgWWW4
  WWWRrWbNWGgWWW4
  WW11111111111W4
  WWWWWWWWWWWWWW4
  444444444444433`;

const SHAKER = grid`
  ..RRr..1111
  ..Rrr.1...1
  ..433.1...1
  .2221111100
  221111111000
  211111111000
  000000000jjj
  .WCCCCCCCcc
  .WCPPPPPppM
  .WPPppppWWM
  .WPpppppppM
  .WPpppYpWWM
  .WPppYHpppM
  .WPpYHHYWWM
  ..PppYYppM
  ..PppYpppM
  ..PppppppM
  ..PpppppMM
  ..4MMMMMm2
  ...333322`;

const SPEECH_BUBBLE = grid`
  ...WWWWWWWWWWWWW
  .WWWWWWWWWWWWWWWW4
  .WWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWWW4
  WWWWWWWWWWWWWWWWW43
  .WWWWWWWWWWWWWWW43
  .4WWWWWWWWWWWW4433
  ...WWW4333333333
  ...WW43
  ..WW3
  .W33`;

const NERVOUS_EYE = grid`
  ..........998
  ........99887
  ..9999998877
  .8888877
  .
  ......SSSSSSs
  ....SSkkkkkkkss
  ..SSkk4444444kks
  .Skk4WWWWWWWWW4ks
  Sk4WWWdddWWWWWW4ks
  kRWWWdWkcdWWWWRr4k
  SrrWWdkkcdWWWrW43s
  .SWWWdccCdWWWW43s
  ..SRWWdddWWWR43s
  ...sS444444r3ss
  .....ssssssss`;

const READING_LENS = grid`
  ..RRRr..
  .RBBBbr.
  RBBWBbbr
  RBWBbbWX
  rBBbbWbX
  rBbbbbbX
  .rbbbbX.
  ..XXXX..`;

const TEMPLES = grid`
  ....RRr.........RRr
  ...R...X.......R...X
  ..R....X......R....X
  .R...........R
  R
  R`;

const BRIDGE = grid`
  .Rr.
  r..X`;

const SMART_GLASSES = grid`
  ...W43........443
  ..W3............42
  .W3..............42
  WWWWWWWWW444444444Rr
  WdcccccccW3dcccccc32
  WcCWWCCCcd3cCWWCCCc2
  4cWWCCWCcd2cWWCCWCc2
  4cCCCWCcd..dcCCWCcd2
  .3cCCCcd....dcCCcd2
  ..dccdd......dccdd`;

const LENS_GLOW = grid`
  .C..C..........C..C
  c...c..c....c..c...c
  ....d..........d`;

const OPEN_BOOK = grid`
  .WWWWW4......WWWWW4
  .WWWWWWW4..WWWWWWW4
  rW2222WWW34WW2222W4X
  rWWWWW22W34W2WWWWW4X
  rW2222WWW34WW2222W4X
  rWWWWW22W34W2WWWWW4X
  r44444WWW34WW444443X
  rrrrrr44423443XXXXXX
  ......XXXYyXXX`;

const WHISPERING_HAND = grid`
  ....FF
  ...FFfS
  ..FsFfS
  ..FsFfS
  ..FsFfS
  ..FFffS
  F.FfffS
  FFfffSs
  .SffSs
  ..YYYy
  ..cddd
  ..cdda`;

const WINK = grid`
  fff
  kkk`;

const WHISPER = grid`
  .WWWWWWW
  WWWWWWWW4
  WkWWkWWk4
  WWWWWWW44
  .4444WW3
  .....W3`;

const LENS_GLARE = grid`
  ..WW
  .WW.
  WW..W
  W..W`;

export const MIND = {
  espresso_shot: [solid(0, 16, SAUCER), solid(2, 7, CUP), bare(4, 0, STEAM)],
  focus_group: [solid(0, 5, PEOPLE[0]), solid(14, 5, PEOPLE[2]), solid(7, 3, PEOPLE[1])],
  research_notes: [solid(3, 1, NOTES)],
  protein_shake: [solid(4, 0, SHAKER)],
  focused_focus_group: [
    solid(0, 0, PEOPLE[0]),
    solid(14, 0, PEOPLE[2]),
    solid(7, 0, PEOPLE[1]),
    solid(12, 13, HANDLE),
    solid(4, 7, ball(11, 'NbBB')),
    bare(7, 10, LENS_GLARE),
    bare(4, 7, ring(11, 1.1, 'yYH')),
  ],
  a_word_from_your_coach: [solid(0, 0, SPEECH_BUBBLE), bare(2, 2, JESSIE_HEAD)],
  dead_giveaway: [solid(0, 3, NERVOUS_EYE), solid(15, 1, SWEAT_DROP)],
  reading_glasses: [
    solid(0, 4, TEMPLES),
    solid(0, 9, READING_LENS),
    solid(11, 9, READING_LENS),
    bare(7, 10, BRIDGE),
  ],
  the_jessie_special: [solid(0, 0, JESSIE_BUST), solid(9, 9, STAR), bare(17, 2, TWINKLE)],
  jessie_did_her_homework: [solid(2, 0, JESSIE_BUST), solid(0, 11, OPEN_BOOK)],
  courtside_with_jessie: [
    solid(0, 4, JESSIE_BUST),
    bare(4, 10, WINK),
    solid(12, 8, WHISPERING_HAND),
    solid(11, 0, WHISPER),
  ],
  smart_glasses: [
    solid(0, 4, SMART_GLASSES),
    bare(0, 16, LENS_GLOW),
    bare(7, 0, repainted(SPARKLE, 'YH', 'cC')),
  ],
};
