// An effect's layers start together. Lengths are in hundredths of a second.
import { BLIP, BRASS, BUZZ, CHIME, CRACK, FLUTE, SWISH, THUD } from '../../lib/instruments.js';

const TICK = { ...CRACK, gain: 0.22, decay: 0.015 };
const RUBBLE = { ...CRACK, gain: 0.2, decay: 0.13, cutoff: 3000 };
const CROWD = { ...SWISH, cutoff: 1300, attack: 0.2, sustain: 0.8, release: 0.8 };

/** @type {Record<string, import('../../../shell/audio/arrange.js').Layer[]>} */
export const effects = {
  text: [[{ ...BLIP, gain: 0.06, cutoff: 2000, release: 0.008 }, 'a5:2']],
  countdown: [
    [BLIP, 'a4:8'],
    [{ ...THUD, gain: 0.18 }, 'a3>a2:7'],
  ],
  reveal: [
    [BLIP, 'a5:3 e6 a6:14'],
    [CRACK, 'g6>c5:16'],
  ],
  rock: [
    [THUD, 'g3>c1:22'],
    [RUBBLE, 'c5>c2:14 g3>c2:8 d3>c1:20'],
  ],
  paper: [
    [SWISH, 'c4>c7:13 g6>c4:15'],
    [TICK, 'r:26 e5:3 a5 c5:5'],
  ],
  scissors: [
    [TICK, 'g6>b6:4 r:7 g6>b6:5'],
    [BLIP, 'r:1 e7>b7:3 r:8 g7>d7:5'],
  ],
  tie: [
    [BLIP, 'd5:7 r:4 d5:14'],
    [CHIME, 'g4:7 r:4 g4:10'],
  ],
  skill: [
    [BLIP, 'd5:4 a5 d6 e6 a6:16'],
    [SWISH, 'c5>c7:24'],
  ],
  read: [[CHIME, 'b5:7 f#6 c#7:16 r:3 f#6:6 c#7:14']],
  bend: [
    [{ ...FLUTE, gain: 0.16, vibrato: 1.2 }, 'e5>bb4:14 bb4>e6:34'],
    [CHIME, 'bb5>e5:14 e5>bb6:30'],
  ],
  luck: [[CHIME, 'g6:5 e6 a6 g6 c7 a6 e7:18']],
  block: [
    [TICK, 'c6:4'],
    [{ ...BUZZ, gain: 0.14, sustain: 0 }, 'f#5:22'],
    [{ ...BLIP, gain: 0.13, sustain: 0 }, 'c4:18'],
  ],
  item: [[BLIP, 'c5>g5:6 r:2 e6:5 g6:14']],
  legendary: [
    [BLIP, 'a4:6 d5 e5 a5 d6 e6 a6:50'],
    [{ ...CHIME, gain: 0.13 }, 'r:36 f#6:8 a6 d7 e7 f#7 a7:30'],
    [{ ...FLUTE, gain: 0.08, release: 0.3 }, 'd4:36 f#5:60'],
  ],
  drop: [
    [BLIP, 'e6>e5:14 r:3 b5:4 r:2 e6:12'],
    [THUD, 'r:14 e3>e2:8'],
  ],
  announce: [
    [BRASS, 'f#4:8 b4 c#5 f#5:55'],
    [{ ...BRASS, gain: 0.08 }, 'r:24 c5:55'],
    [{ ...THUD, decay: 0.3 }, 'r:24 b3>b1:60'],
  ],
  // Three heavy steps on the motif, and a throw that lands on the tritone.
  entrance: [
    [BRASS, 'g3:18 c4 d4 f#4:60'],
    [{ ...BRASS, gain: 0.08 }, 'r:54 c3:60'],
    [THUD, 'e3>e1:18 e3>e1 e3>e1'],
    [RUBBLE, 'r:54 c5>c2:60'],
  ],
  freeze: [
    [TICK, 'g6>b6:4'],
    [THUD, 'e3>e1:12'],
    [{ ...CHIME, gain: 0.1, decay: 0.3 }, 'b5>f#7:4 f#7:45'],
    [{ ...CHIME, gain: 0.1, decay: 0.3 }, 'r:4 c#7:45'],
  ],
  call: [
    [BRASS, 'a4:7 d5 e5 a5:12 r:3 a5:6 d6:30'],
    [{ ...BRASS, gain: 0.08 }, 'r:21 e5:12 r:3 e5:6 f#5:30'],
    [CRACK, 'r:21 c6>f5:12 r:9 a6:30'],
  ],
  'roll-tick': [[{ ...BLIP, gain: 0.11, decay: 0.015, release: 0.008 }, 'e6>a5:2']],
  'roll-won': [
    [BLIP, 'e5:4 a5 b5 e6:22'],
    [CHIME, 'r:12 c#7:6 e7:18'],
  ],
  'roll-lost': [
    [BUZZ, 'e4:7 c4 bb3>e3:26'],
    [THUD, 'e3>e2:8'],
  ],
  // Bands of noise swell at different times, with whoops and a whistle on top.
  cheer: [
    [CROWD, 'c4>g4:75'],
    [CROWD, 'r:10 e5>c5:60'],
    [{ ...CROWD, wave: 'triangle', gain: 0.03, vibrato: 1.2 }, 'a4>e5:20 e5>c5:50'],
    [{ ...CHIME, gain: 0.05 }, 'r:30 e6>e7:12 r:8 a6>e7:12 e7>a6:20'],
  ],
};
