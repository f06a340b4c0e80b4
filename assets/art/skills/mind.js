import { Pixels } from '../../lib/pixels.js';
import { ball, bare, bevelled, grid, radial, repainted, solid } from '../powerups/kit.js';
import { SPARKLE, SWEAT_DROP, TWINKLE } from '../powerups/motifs.js';
import { BRAIN, EYE, SMALL_BRAIN, SMALL_CLOVER } from './motifs.js';

const MIND_TWINKLE = repainted(TWINKLE, 'Y', 'c');

const BRAIN_WAVES = grid`
  .........WW
  ...W.....CC.....W
  ....C....cc....C
  W....c........c....W
  .C................C`;

/**
 * Neurons wired to a hub and to their neighbours.
 * @param {number[][]} neurons centres, in order round the hub
 * @param {number} neuronSize odd
 * @param {Pixels} hub of an odd size
 */
function network(neurons, neuronSize, hub) {
  const [hubX, hubY] = [9, 10];
  const wires = new Pixels(20, 20);
  neurons.forEach(([x, y], at) => {
    const [nextX, nextY] = neurons[(at + 1) % neurons.length];
    wires.line(x, y, nextX, nextY, 'cyan1').line(x, y, hubX, hubY, 'cyan3');
  });
  const centred = (/** @type {number[]} */ [x, y], /** @type {Pixels} */ node) =>
    solid(x - (node.width - 1) / 2, y - (node.height - 1) / 2, node);
  return [
    solid(0, 0, wires),
    ...neurons.map((centre) => centred(centre, ball(neuronSize, 'dcCW'))),
    centred([hubX, hubY], hub),
  ];
}

const SLATE = grid`
  99999999999999999998
  98777777777777777787
  97aaaaaaaaaaaaaaaa87
  97addddcddcddddddd87
  97adddcddcdddddddd87
  97addcddcddddddddd87
  97adcddddddddddddd87
  97addddddddddddddd87
  97addddddddddddddd87
  97addddddddddddddd87
  97addddddddddddddd87
  97addddddddWWWW4dd87
  97adddddddd44433ad87
  98999999999999999987
  87777777777777777776`;

const EASEL_LEGS = grid`
  .76........76
  .87........87
  87..........87`;

const SPONGE = grid`
  .PPPPPPp.
  PPpPPPMpp
  PPPPMPppM
  pMppppMpM
  .MMMMMMM.`;

const PROFILE = grid`
  ....CCCCcc
  ..CCCccccccd
  .CCccccccccdd
  .Ccccccccccdd
  .Ccccccccccdd
  .Ccccccccccdd
  .Ckccccccccdd
  CCcccccdccddd
  Ccccccdcccdd
  .Cccccdccddd
  .ddccccdddd
  .Ccccccdddd
  .ccddddddd
  .....cdddd
  ....ccddddd`;

const SCAN_BRACKETS = grid`
  WWWW............WWW4
  W..................4
  W..................4
  W..................3`;

const SCAN_LINE = grid`
  GLLWWWWWWWWWWWWWWLLG
  ...gGGGGGGGGGGGGg`;

const SCANNED_BRAIN = grid`
  ..HHHHY.
  .HWyHyYY
  HHyHYyHy
  HyHYyYYy
  .YY.Yyy.`;

const TWO = grid`
  HHHY.
  ...YY
  ..HYy
  .HYy.
  HYy..
  HYYyy`;

const BULB = grid`
  ...WWWCCc
  ..WWWCCCCc
  .WWWWCCCCCc
  WWWWCCCCCCcc
  WWWCCCCCCCcc
  WCCYHCCHYCcc
  CCCCYHHYCCcd
  .CCCCYYCCcc
  .cCCCyyCccd
  ..cCCyyccd
  ...cCyycd
  ...W44332
  ...221110
  ...W44332
  ....2110
  .....10`;

const BULB_RAYS = grid`
  .........HH
  ..H......YY......H
  ...Y............Y
  .
  .
  .
  .
  .
  HY................YH
  .
  .
  .
  .
  ..Y
  .H`;

const ERASER = grid`
  ..........CC
  .........CCCC
  ........CCCCcc
  .......CCCCcccc
  ......CCCCcccccc
  .....WCCCccccccda
  ....WWWCccccccdda
  ...PPWWWcccccdda
  ..PPPPWW4cccdda
  .PPPPppW44cdda
  PPPPpppp443da
  pPPppppppM22
  MppppppMMm
  .MppppMMm
  ..MMMMMm`;

const RUBBED_OUT_SCRIBBLE = grid`
  ...........WW..WW..W
  P...p...3.4..WW..WW
  ..p...P`;

const ICE_CUBE = grid`
  ......WWW
  ....WWCCCWW
  ..WWCCWCCCCWW
  WWCCCWCCCCCCCWC
  WCWWCCCCCCCWWcd
  WcccWWCCCWWdddd
  WcWcccWWWdddddd
  CcWccccWddddcdd
  CccccccWdddcddd
  CcWccccCddcdddd
  CccccccCddddcdd
  CccccccCdddcdda
  .CCccccCdddddd
  ...CCccCdddd
  .....CCCdd`;

const PUDDLE = grid`
  ..bbBBBBBBBBBBbbb
  bBBBBBBBBBBBBBWBbbN
  .NbbbBBBBBBBbbbNN
  .....NNbbbNN`;

const ICE_SPIRES = grid`
  .........W
  ........WWc
  ........WCc
  .W.....WWCcd......W
  .WC....WCCcd.....Wc
  .WCc..WWCCcdd...WCc
  WWCcd.WCCCcdd..WCcd
  WCCcddWCCCcdd.WWCcdd
  WCCcddWCCCcddWWCCcdd
  .WCcddWCCCcddWCCccd
  .WCcddWCCCcddWCCcdd
  .WCcddWCCCcddWCccd
  ..WCcdWCCCcddWCcdd
  ..WCcdWCCCcddWCcd
  W.WCcdWCCCcddWCcd.W
  WCWCcdWCCCcddWccdWCd
  WCcCcdWCCCcddWcdWCcd
  .CccddCcccdddcddCcd
  .WWWWWWWWWWW4444333
  WWWW4444444443333322`;

const BENT_SPOON = grid`
  .........WWW4
  .......WWW4443
  ......W43W23343
  .....W43.4W22332
  .....W3..4W223C32
  .....W3..44333CC2
  .....W3...433CCc2
  .....W3....43cc32
  ....W43.....3222
  ....W3
  ....W3
  ...W43
  ...W3
  ..WW43
  ..W443
  .WC443
  .Wc432
  ..332`;

const PSYCHIC_WAVES = grid`
  ...UV
  .UV
  U...V
  V..V
  ..V
  ..v`;

const PYRAMID = grid`
  .........WC
  .........WC
  ........WCcd
  ........WCcd
  .......WCCccd
  .......WCcccd
  ......WCcccccd
  ......Wccccccd
  .....WCcccccccd
  .....Wccccccccd
  ....WCcccccccccd
  ....Wccccccccccd
  ...WCcccccccccccd
  ...Wccccccccccccd
  ..WCcccccccccccccd
  ..addddddddddddddd
  .WCCCcdCCCccdCcccdd
  Ccccccdcccccdcccccdd`;

const HALTING_HAND = grid`
  ......WC
  ...WC.WC.WC
  ...WC.WC.WC
  ...WC.WC.WC.WC
  ...WC.WC.WC.WC
  ...WCcWCcWCcWc
  WC.WWWWWWWCCCc
  WWCWWWWCCCCCCc
  .WWWWcCCCCCCcc
  ..WWCCcCCCCCc
  ...CCCCCCCccc
  ....CCccccdd`;

const STOP_SIGN = radial(20, ({ x, y }) => {
  const reach = Math.max(Math.abs(x), Math.abs(y), Math.abs(x) + Math.abs(y) - 4.5);
  if (reach > 10) return null;
  if (reach > 9) return x + y < 0 ? 'C' : 'c';
  return x + y > 7 ? 'X' : 'r';
});

const RECALL_ARROW = bevelled(
  grid`
    ...Y
    ..YY
    .YYYYYYY
    YYYYYYYYY
    .YYYYYYYYY
    ..YY...YYY
    ...Y....YY`,
  'yYH',
);

/** @type {(tones: string) => import('../powerups/kit.js').Layer[]} */
function scannedHead(tones) {
  const brackets = repainted(SCAN_BRACKETS, '34W', tones);
  return [
    solid(3, 3, PROFILE),
    solid(0, 0, brackets),
    solid(
      0,
      16,
      brackets.map((_, x, y) => brackets.get(x, brackets.height - 1 - y)),
    ),
  ];
}

export const MIND = {
  // Mind Power
  'MIND.1': [solid(0, 5, BRAIN), bare(0, 0, BRAIN_WAVES)],
  // Neural Pattern Recognition
  'MIND.1.1': network(
    [
      [9, 2],
      [17, 16],
      [2, 16],
    ],
    5,
    ball(5, '34WW'),
  ),
  // Blank Slate
  'MIND.1.2': [solid(3, 16, EASEL_LEGS), solid(0, 1, SLATE)],
  // Neural Scan
  'MIND.1.1.1': [...scannedHead('34W'), bare(0, 6, SCAN_LINE)],
  // Desperate Clarity
  'MIND.1.1.2': [
    bare(0, 0, BULB_RAYS),
    solid(4, 4, BULB),
    solid(15, 12, repainted(SWEAT_DROP, 'dcC', 'NbB')),
  ],
  // Memory Wipe
  'MIND.1.2.1': [
    solid(0, 12, repainted(SMALL_BRAIN, 'adcC', '1234')),
    solid(3, 0, ERASER),
    bare(0, 18, RUBBED_OUT_SCRIBBLE),
  ],
  // The Cooler
  'MIND.1.2.2': [solid(0, 15, PUDDLE), solid(2, 2, ICE_CUBE)],
  // Neural Scan 2.0
  'MIND.1.1.1.1': [
    ...scannedHead('yYH'),
    bare(6, 4, SCANNED_BRAIN),
    bare(0, 10, repainted(SCAN_LINE, 'gGL', 'MpP')),
    solid(15, 14, TWO),
  ],
  // Advanced Neural Pattern Recognition
  'MIND.1.1.1.2': network(
    [
      [9, 2],
      [17, 6],
      [17, 14],
      [9, 17],
      [2, 14],
      [2, 6],
    ],
    5,
    ball(7, 'yYHW'),
  ),
  // Mental Mysticism
  'MIND.1.1.2.1': [
    solid(1, 2, BENT_SPOON),
    bare(1, 0, PSYCHIC_WAVES),
    bare(11, 13, repainted(SPARKLE, 'YH', 'VU')),
  ],
  // Uncanny Mind
  'MIND.1.1.2.2': [
    solid(0, 1, PYRAMID),
    solid(5, 9, EYE),
    bare(1, 3, repainted(TWINKLE, 'Y', 'V')),
    bare(16, 3, repainted(TWINKLE, 'Y', 'V')),
  ],
  // Total Recall
  'MIND.1.2.1.1': [
    solid(3, 0, repainted(ERASER, 'adcC', 'ZyYH')),
    solid(10, 13, repainted(EYE, 'vV', 'dc')),
    solid(0, 0, repainted(RECALL_ARROW, 'yYH', 'dcC')),
  ],
  // Clean Slate
  'MIND.1.2.1.2': [
    solid(3, 16, repainted(EASEL_LEGS, '678', 'ZyY')),
    solid(0, 1, repainted(SLATE, '6789adc', 'ZyYHdcW')),
    solid(11, 11, SPONGE),
    bare(12, 3, repainted(SPARKLE, 'YH', 'WW')),
    bare(4, 9, repainted(TWINKLE, 'Y', 'C')),
  ],
  // Not Today!
  'MIND.1.2.2.1': [solid(0, 0, STOP_SIGN), bare(2, 4, HALTING_HAND)],
  // The Freezer
  'MIND.1.2.2.2': [
    solid(0, 0, ICE_SPIRES),
    bare(6, 9, SMALL_CLOVER),
    bare(4, 0, MIND_TWINKLE),
    bare(13, 0, MIND_TWINKLE),
  ],
};
