import { ball, bare, grid, radial, repainted, ring, solid, stacked } from '../../../lib/icon-kit.js';
import { SPARKLE, SWEAT_DROP, TWINKLE, VIOLET_SPARKLE, VIOLET_TWINKLE } from '../powerups/motifs.js';
import { BRAIN, EYE, SMALL_BRAIN } from './motifs.js';

const CYAN_TWINKLE = repainted(TWINKLE, 'Y', 'C');

const BRAIN_WAVES = grid`
  .........WW
  ...W.....CC.....W
  ....C....cc....C
  W....c........c....W
  .C................C`;

const REPEATING_WAVE = grid`
  ..W....W....W
  .WWC..WWC..WW
  .W.C..W.C..W
  .W.C..W.C..W
  WC.CCWC.CCWC
  C...CC...CC`;

const LENS_HANDLE = grid`
  .87
  9876
  .9876
  ..9876
  ...9876
  ....876
  .....6`;

/**
 * A magnifying glass that has found a repeating signal.
 * @param {string} rim shadow, base and light
 * @param {string} trace the signal's shade and light
 */
function patternLens(rim, trace) {
  return [
    solid(13, 13, LENS_HANDLE),
    solid(0, 0, ball(17, 'kaad')),
    bare(2, 6, repainted(REPEATING_WAVE, 'CW', trace)),
    bare(0, 0, ring(17, 2, rim)),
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

const RANK_ARROW = grid`
  ...W
  ..WCc
  .WCCcc
  WCCCccd
  ..Ccd
  ..Ccd`;

const WIZARD_HAT = grid`
  ..........UVVv
  .........UVVvvvu
  ........UVVvu..uY
  .......UVVHvu
  .......UVHHHvu
  ......UVVVHvvu
  ......UVVVvvvuu
  .....HHYYYYyyyZ
  .UUUVVVVVVvvvvvvvuu
  UVVvvvuuuuuuuuuuvvuu`;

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

/** @type {(tones: string) => import('../../../lib/icon-kit.js').Layer[]} */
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

/** Most of a turn, running backwards from the left round to the top. */
const REWIND_ARC = ring(20, 2.2, 'yYH').map((colour, x, y) => (x < 6 && y < 11 ? null : colour));

const REWIND_HEAD = grid`
  H
  HH
  HHY
  HHYY
  HYYYy
  HYYyyZ`;

const REWIND = stacked(20, [bare(0, 0, REWIND_ARC), bare(2, 0, REWIND_HEAD)]);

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
  'MIND.1.1': patternLens('dcC', 'CW'),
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
  'MIND.1.1.1.2': [...patternLens('ZYH', 'YH'), solid(0, 14, RANK_ARROW), bare(15, -1, SPARKLE)],
  // Mental Mysticism
  'MIND.1.1.2.1': [solid(0, 6, BRAIN), solid(0, 0, WIZARD_HAT), bare(0, 1, VIOLET_SPARKLE)],
  // Uncanny Mind
  'MIND.1.1.2.2': [
    solid(0, 1, PYRAMID),
    solid(5, 9, EYE),
    bare(1, 3, VIOLET_TWINKLE),
    bare(16, 3, VIOLET_TWINKLE),
  ],
  // Total Recall
  'MIND.1.2.1.1': [solid(0, 0, REWIND), solid(2, 7, SMALL_BRAIN)],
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
