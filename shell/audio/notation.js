// Reads the notation described in docs/music.md. Pitches are MIDI numbers.

/**
 * @typedef {{ root: number, bass: number, intervals: number[] }} Chord Root and bass are semitones above C.
 * @typedef {{ step: number, steps: number, symbol: string }} Mark A note as written, placed within its bar.
 */

const LOWEST_BASS = 40;
const LOWEST_HARMONY = 55;

/** @type {Record<string, number[]>} */
const CHORD_INTERVALS = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  sus: [0, 5, 7],
  dim: [0, 3, 6],
  7: [0, 4, 7, 10],
  m6: [0, 3, 7, 9],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

/** @param {number} semitones */
const withinOctave = (semitones) => ((semitones % 12) + 12) % 12;

/** @param {string} name A letter with any sharp or flat. */
const semitonesAboveC = (name) =>
  'c d ef g a b'.indexOf(name[0].toLowerCase()) + (name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0);

/** @param {string} line */
export function splitBars(line) {
  const bars = line.split(/[|\n]/).map((bar) => bar.trim());
  bars.forEach((bar, index) => {
    if (bar === '%') bars[index] = bars[index - 1];
  });
  return bars;
}

/**
 * @param {string} name
 * @returns {Chord}
 */
export function readChord(name) {
  const [, root, quality, bass = root] = /^([A-G][#b]?)(\w*)(?:\/([A-G][#b]?))?$/.exec(name) ?? [];
  const intervals = CHORD_INTERVALS[quality];
  if (!intervals) throw new Error(`Unknown chord ${name}`);
  return { root: semitonesAboveC(root), bass: semitonesAboveC(bass), intervals };
}

/**
 * @param {Chord} chord
 * @param {number} pitch
 */
export const isChordTone = (chord, pitch) => chord.intervals.includes(withinOctave(pitch - chord.root));

/**
 * The bar's notes without its rests, and its length.
 * @param {string} bar
 */
export function readBar(bar) {
  /** @type {Mark[]} */
  const marks = [];
  let step = 0;
  let steps = 0;
  for (const word of bar.split(' ')) {
    const [symbol, length] = word.split(':');
    steps = Number(length ?? steps);
    if (!(steps > 0)) throw new Error(`No length for ${word} in ${bar}`);
    if (symbol !== 'r') marks.push({ step, steps, symbol });
    step += steps;
  }
  return { marks, length: step };
}

/** @param {string} name */
function readPitch(name) {
  if (!/^[a-g][#b]?\d$/.test(name)) throw new Error(`Unknown note ${name}`);
  return semitonesAboveC(name) + 12 * (Number(name.slice(-1)) + 1);
}

/**
 * @param {Chord} chord
 * @param {number} count
 */
function nthChordTone(chord, count) {
  let pitch = LOWEST_HARMONY - 1;
  while (count > 0) if (isChordTone(chord, ++pitch)) count--;
  return pitch;
}

/**
 * The notes a symbol sounds, each as its pitch and any pitch it slides to.
 * @param {string} symbol
 * @param {Chord} [chord]
 * @returns {number[][]}
 */
export function pitchesOf(symbol, chord) {
  if (chord) {
    const bass = LOWEST_BASS + withinOctave(chord.bass - LOWEST_BASS);
    if (symbol === 'R') return [[bass]];
    if (symbol === 'O') return [[bass + 12]];
    if (symbol === 'F') return [[bass + (withinOctave(chord.root + chord.intervals[2] - bass) || 12)]];
    if (/^[1-9]+$/.test(symbol)) return [...symbol].map((digit) => [nthChordTone(chord, Number(digit))]);
  }
  return [symbol.split('>').map(readPitch)];
}
