// Every pose shows the palm side, thumb uppermost. A joint is [x, y, radius].

/** @typedef {import('./sculpt.js').Part} Part */

/** Reads chains of points written as "x,y,radius x,y,radius", which keeps a finger on one line. */
function chain(/** @type {string} */ text) {
  return text.split(' ').map((point) => point.split(',').map(Number));
}

/** @type {(limbs: string[], details?: {root?: number[], creases?: string[], nail?: string}) => Part} */
function part(limbs, { root, creases = [], nail } = {}) {
  return { limbs: limbs.map(chain), root, creases: creases.map(chain), nail: nail ? chain(nail) : undefined };
}

const WRIST = '11,26,8 19,26,8';
const CLENCHED_PALM = [WRIST, '24,26,11.5 38,25,14', '23,32,7 38,36,6'];
const OPEN_PALM = [WRIST, '23,26,10 31,27,11.5', '22,31,6.5 34,35,5'];

const FIST = [
  part(CLENCHED_PALM, { creases: ['22,30 27,30 31,28'] }),
  part(['37,38,3.4 46,38.5,4']),
  part(['35,31,3.8 49,31,4.5']),
  part(['36,23,4 50.5,23,4.6']),
  part(['37,14.5,4.4 49,14.5,4.8']),
  part(['22,22,6.5 28,14.5,6 37,11,4.8 40,18,4.3 40.5,24.5,3.8'], {
    root: [18, 20, 10],
    creases: ['35,15 36,14'],
    nail: '41,23,1.7 41,25.5,1.7',
  }),
];

const CURLED_PAIR = [part(['32,38,3 41,38.5,3.5']), part(['32,31.5,3.4 43.5,31.5,4'])];
const HOLDING_THUMB = part(['21,22,6 26,16.5,5.4 32,16.5,4.4 35,23,3.9 36,29,3.5'], {
  root: [17, 20, 10],
  nail: '36.3,28,1.6 36.6,30,1.6',
});

/** @type {Record<string, import('./sculpt.js').Pose>} */
export const POSES = {
  pump: { parts: FIST, tilt: -20, shift: [1, 6] },
  rock: { parts: FIST },
  paper: {
    parts: [
      part(
        [
          ...OPEN_PALM,
          '36,36,3.6 45,39,3.1 52,41,2.7',
          '38,30,3.7 49,31.5,3.3 58,32.5,2.9',
          '38,24,3.8 50,23.5,3.4 59.8,23.5,3',
          '36,19,4 48,16,3.4 57,14.5,2.9',
          '21,23,6.5 26,14,4.8 30,8,3.8 35,4.8,3.1',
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
      part([...OPEN_PALM, '37,23,4.2 49,24.5,3.7 59.5,26.5,3.2', '33,18,4.8 46,11.5,3.7 56,6.5,3.2'], {
        creases: ['46,11 47,13', '50,24 50,26', '21,30 26,30 29,28'],
      }),
      ...CURLED_PAIR,
      HOLDING_THUMB,
    ],
  },
  rock_hit: { parts: FIST, tilt: 14, shift: [6, -5] },
  paper_hit: {
    parts: [
      part([WRIST, '22,25,9.5 31,20,10.5']),
      part(['33,11,4 45,6.5,3.6 54,10,3.2 58,16,2.8'], { root: [30, 14, 9] }),
      part(['34,14,4 46,12,3.8 55,18,3.4 59,27,3'], { root: [31, 15, 9] }),
      part(['34,18,4 44,17.5,3.8 52,24,3.4 54,33,3'], { root: [31, 18, 9] }),
      part(['33,23,4.4 41,23,3.8 46,28,3.3 47,34,2.9'], { root: [30, 23, 9] }),
      part(['21,28,7 27,35,5 33,41,3.9 41,42.5,3.2'], { root: [19, 26, 12], nail: '40,43,1.5 42,43,1.5' }),
    ],
  },
  scissors_hit: {
    parts: [
      part([...OPEN_PALM, '37,23.5,4.2 49,23.5,3.6 59.5,22.5,3.2'], {
        creases: ['50,23 50,25', '21,30 26,30 29,28'],
      }),
      part(['33,17,4.6 46,15.5,3.7 58,17.5,3.2'], { root: [29, 18, 10], creases: ['47,15 47,17'] }),
      ...CURLED_PAIR,
      HOLDING_THUMB,
    ],
  },
  flinch: {
    tilt: -14,
    shift: [1, 2],
    parts: [
      part(
        [
          ...OPEN_PALM,
          '33,36,3.6 40,42,3 41,47,2.6',
          '37,31,3.7 47,35,3.2 49,42,2.8',
          '37,25,3.8 50,24.5,3.4 55,32,2.9',
          '35,20,4 46,13.5,3.4 54,17,2.9',
          '21,23,6.5 25,14,4.6 27,8,3.7 33,6.5,3',
        ],
        { creases: ['30,18 29,23 26,27 22,29', '36,23 34,28 33,33'] },
      ),
    ],
  },
};
