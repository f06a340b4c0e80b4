// The poses as jointed limbs, in the pixels of a 64×48 sprite.

/** @typedef {import('../../../lib/sculpt.js').Part} Part */

/** Reads chains of points written as "x,y,radius x,y,radius", which keeps a finger on one line. */
function chain(/** @type {string} */ text) {
  return text.split(' ').map((point) => point.split(',').map(Number));
}

/** @type {(limbs: string[], details?: {root?: number[], creases?: string[], nail?: string}) => Part} */
export function part(limbs, { root, creases = [], nail } = {}) {
  return { limbs: limbs.map(chain), root, creases: creases.map(chain), nail: nail ? chain(nail) : undefined };
}

const WRIST = '11,26,8 19,26,8';
const CLENCHED_PALM = [WRIST, '24,26,11.5 38,25,14', '23,32,7 38,36,6'];
const OPEN_PALM = [WRIST, '23,26,10 31,27,11.5', '22,31,6.5 34,35,5'];

const FIST = [
  part(CLENCHED_PALM),
  part(['37,38.5,3.6 45,38.5,3.7']),
  part(['35.5,30.5,3.7 47.5,30.5,3.9']),
  part(['36,22.5,3.8 49,22.5,4.2']),
  part(['36,14,4 47.5,14,4.6']),
  part(['21,23,6.5 27,17.5,7 34.5,12,5.4 38,17,4.6 38,23.5,4.2'], {
    root: [17, 20, 10],
    nail: '38.5,23,2 38.5,24.5,2',
  }),
];

const CURLED_PAIR = [part(['34,38.5,3.1 43,38.5,3.3']), part(['35,32,3.3 46,32,3.6'])];
const HOLDING_THUMB = part(['20,24,6.5 27,22.5,5.6 33.5,26,4.2 39,32,3.6'], {
  root: [18, 21, 11],
  creases: ['34,25 32,27'],
  nail: '38.2,31,1.8 39.6,32.6,1.8',
});

/** @type {Record<string, import('../../../lib/sculpt.js').Pose>} */
export const POSES = {
  pump: { parts: FIST, tilt: -17, shift: [0, 2] },
  rock: { parts: FIST },
  paper: {
    parts: [
      part(
        [
          ...OPEN_PALM,
          '35,36,3.7 45,38.5,3.3 52.5,40.5,3',
          '38,30,3.7 49,31.5,3.5 57.5,32.5,3.2',
          '38,24,3.8 50,23.5,3.6 59.6,23.5,3.3',
          '36,19,4 48,16,3.6 57,14.5,3.3',
          '21,23,6.5 26,14.5,5.2 30,8.5,4.1 35,5,3.5',
        ],
        {
          creases: [
            '30,18 29,23 26,27 22,29',
            '36,23 34,28 34,34',
            '48,15 48,17',
            '50,22 50,24',
            '49,30 49,32',
            '45,38 45,40',
            '30,9 31,10',
          ],
        },
      ),
    ],
  },
  scissors: {
    parts: [
      part([...OPEN_PALM, '37,23,4.2 49,24.5,3.9 59,26.5,3.6', '33,18,4.8 46,11.5,4 55.5,7,3.6'], {
        creases: ['46,11 47,13', '50,24 50,26'],
      }),
      ...CURLED_PAIR,
      HOLDING_THUMB,
    ],
  },
  rock_hit: {
    parts: [part(['4,29,7 11,27,8', ...CLENCHED_PALM]), ...FIST.slice(1)],
    tilt: 11,
    shift: [6, -2],
  },
  paper_hit: {
    parts: [
      part([WRIST, '22,25,9.5 31,20,10.5']),
      part(['32,13,4.4 43,5.5,3.9 53,7,3.5 59,12,3.1'], { root: [30, 14, 9] }),
      part(['34,15,4 46,12.5,3.8 55,17,3.5 59.5,25,3.2'], { root: [31, 15, 9] }),
      part(['34,19,4 44,18.5,3.8 51.5,24,3.5 54,32.5,3.2'], { root: [31, 18, 9] }),
      part(['33,23,4.4 41,23,3.8 46,28,3.3 47,34,2.9'], { root: [30, 23, 9] }),
      part(['21,28,7 27,35,5 33,41,3.9 41,42.5,3.2'], { root: [19, 26, 12], nail: '40,43,1.5 42,43,1.5' }),
    ],
  },
  scissors_hit: {
    parts: [
      part([...OPEN_PALM, '37,23.5,4.2 49,24,3.8 59,23.5,3.5'], {
        creases: ['50,23 50,25'],
      }),
      part(['33,17,4.6 46,16.3,4 57.5,17,3.6'], { root: [29, 18, 10], creases: ['47,15 47,17'] }),
      ...CURLED_PAIR,
      HOLDING_THUMB,
    ],
  },
  flinch: {
    tilt: -8,
    shift: [2, -2],
    parts: [
      part([WRIST, '21,25,8.5 34,24,10.5']),
      part(['36,18.5,4.6 45,21,3.8 52,26,3.3 56,32,3'], { root: [33, 18, 10] }),
      part(['37,23,4 45,28,3.9 50,35,3.4 52,42,3.1'], { root: [34, 21, 10] }),
      part(['35,26,4 41,33,3.9 44,41,3.4 44.5,48,3.1'], { root: [33, 24, 10] }),
      part(['31,27,4.4 35,34,3.9 37,41,3.4 36.5,47,3.1'], { root: [30, 24, 10] }),
      part(['19,27,6.5 24,34,4.8 26.5,41.5,3.6'], { root: [19, 24, 10], nail: '26,40.5,1.6 26.4,42,1.6' }),
    ],
  },
};
