import { Pixels } from '../../lib/pixels.js';
import { ball, bare, grid, radial, repainted, solid } from '../powerups/kit.js';
import { SPARKLE, SWEAT_DROP, TWINKLE, VIOLET_SPARKLE, VIOLET_TWINKLE } from '../powerups/motifs.js';
import { BRAIN, EYE, SMALL_BRAIN } from './motifs.js';

const CYAN_TWINKLE = repainted(TWINKLE, 'Y', 'C');

const BRAIN_WAVES = grid`
  .........WW
  ...W.....CC.....W
  ....C....cc....C
  W....c........c....W
  .C................C`;

const NEURON = grid`
  WCc
  CCc
  ccd`;

/**
 * Neurons wired to a hub and to their neighbours.
 * @param {number[][]} neurons centres, in order round the hub
 * @param {Pixels} hub of an odd size
 */
function network(neurons, hub) {
  const [hubX, hubY] = [9, 10];
  const wires = new Pixels(20, 20);
  neurons.forEach(([x, y], at) => {
    const [nextX, nextY] = neurons[(at + 1) % neurons.length];
    wires.line(x, y, nextX, nextY, 'cyan2').line(x, y, hubX, hubY, 'slate5');
  });
  const centred = (/** @type {number[]} */ [x, y], /** @type {Pixels} */ node) =>
    solid(x - (node.width - 1) / 2, y - (node.height - 1) / 2, node);
  return [bare(0, 0, wires), ...neurons.map((centre) => centred(centre, NEURON)), centred([hubX, hubY], hub)];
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
  .......WW
  ......WWWW
  .....WWWW44
  ....WWWW4444
  ...NbWW444432
  ..PPNbb44432
  .PPPPNbN432
  PPPPppNnn2
  pPPpppMn
  MppppMm
  .MMMMm`;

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

const BENT_SPOON = grid`
  ..........WWW44
  ........WW222334
  .......W22333CC43
  .......W2333CWC43
  ......W42333CCC32
  ....WWW443CCC432
  ...WW43..433322
  ..WW3
  ..W43
  ..W43
  ..WW43
  ...WW43
  ....WW43
  .....WW443
  ......WWCc3
  .......Wcd33
  ........4332`;

const PSYCHIC_WAVES = grid`
  ....UUV
  ..UU
  .UV
  .U
  U
  V`;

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

const CRUMBS = grid`
  ..C...c
  c...C
  ..c....C
  C...c`;

const REWIND = grid`
  ...H...H
  ..HY..HY
  .HYY.HYY
  HYYyHYYy
  .yYy.yYy
  ..yy..yy
  ...Z...Z`;

const SNOWFLAKE = grid`
  .....W
  ...W.W.W
  .W..WWW..W
  WWW..W..WWW
  ..WW.W.WW
  ....WWW
  ..WW.W.WW
  WWW..W..WWW
  .W..WWW..W
  ...W.W.W
  .....W`;

export const MIND = {
  // Mind Power
  'MIND.1': [solid(0, 5, BRAIN), bare(0, 0, BRAIN_WAVES)],
  // Neural Pattern Recognition
  'MIND.1.1': network(
    [
      [4, 3],
      [16, 5],
      [14, 17],
      [2, 15],
    ],
    ball(5, 'dcCW'),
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
  'MIND.1.2.1': [solid(0, 9, SMALL_BRAIN), solid(7, 2, ERASER), bare(12, 15, CRUMBS)],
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
      [9, 1],
      [18, 5],
      [18, 15],
      [9, 18],
      [1, 15],
      [1, 5],
    ],
    ball(7, 'yYHW'),
  ),
  // Mental Mysticism
  'MIND.1.1.2.1': [
    solid(2, 2, BENT_SPOON),
    bare(0, 3, PSYCHIC_WAVES),
    solid(14, 11, VIOLET_SPARKLE),
    bare(0, 16, VIOLET_TWINKLE),
  ],
  // Uncanny Mind
  'MIND.1.1.2.2': [
    solid(0, 1, PYRAMID),
    solid(5, 9, EYE),
    bare(1, 3, VIOLET_TWINKLE),
    bare(16, 3, VIOLET_TWINKLE),
  ],
  // Total Recall
  'MIND.1.2.1.1': [
    solid(0, 6, BRAIN),
    solid(7, 0, repainted(ERASER, '234WnNb', 'ZyYHXrR')),
    solid(0, 0, REWIND),
  ],
  // Clean Slate
  'MIND.1.2.1.2': [
    solid(3, 16, repainted(EASEL_LEGS, '678', 'ZyY')),
    solid(0, 1, repainted(SLATE, '6789adc', 'ZyYHdcW')),
    solid(11, 11, SPONGE),
    bare(12, 3, repainted(SPARKLE, 'YH', 'WW')),
    bare(4, 9, CYAN_TWINKLE),
  ],
  // Not Today!
  'MIND.1.2.2.1': [solid(0, 0, STOP_SIGN), bare(2, 4, HALTING_HAND)],
  // The Freezer
  'MIND.1.2.2.2': [
    solid(5, 0, repainted(ICE_CUBE, 'adcC', 'nNbB')),
    solid(0, 4, ICE_CUBE),
    solid(9, 9, SNOWFLAKE),
    bare(0, 0, CYAN_TWINKLE),
  ],
};
