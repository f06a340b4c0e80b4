// Turns scores and effects into timed notes for the synthesiser.
import { DRUM_KIT } from '../../assets/lib/instruments.js';
import { pitchesOf, readBar, readChord, splitBars } from './notation.js';
import { releaseOf } from './synth.js';

/**
 * @typedef {import('../../assets/lib/instruments.js').Instrument} Instrument
 * @typedef {import('./synth.js').Note} Note
 * @typedef {import('./synth.js').Track} Track
 * @typedef {[Instrument, string]} Layer
 * @typedef {'melody' | 'counter' | 'harmony' | 'bass'} Voice
 * @typedef {Partial<Record<Voice | 'drums', string>>} Lines
 * @typedef {{ chords: string } & Lines} Section
 *
 * @typedef {object} Score
 * @property {number} tempo
 * @property {number} [stepsPerBeat]
 * @property {Record<Voice, Instrument>} voices
 * @property {Section[]} sections
 * @property {Lines} [backing] Played wherever a section has no line of its own for that voice.
 * @property {number[]} [raise] Written notes, in semitones above C, that sound a semitone higher.
 * @property {number} [transpose] In semitones.
 * @property {number[]} [lilt] A number of steps, and the share by which they are stretched. As many steps
 *   after them are shortened to match, and so on in turn.
 */

const BEATS_PER_BAR = 4;
const LAYER_STEP_SECONDS = 0.01;
const ECHO_STEPS = 3;
/** Notes end this much early, so that a repeated pitch is heard as two notes. */
const BREATH_SECONDS = 0.02;

/**
 * @param {Layer} layer
 * @returns {Note[]}
 */
function layerNotes([instrument, line], start = 0) {
  return readBar(line).marks.map(({ step, steps, symbol }) => ({
    instrument,
    start: start + step * LAYER_STEP_SECONDS,
    seconds: steps * LAYER_STEP_SECONDS,
    pitches: pitchesOf(symbol)[0],
  }));
}

/**
 * Each bar of each voice, with where it starts and the chord under each of its steps.
 * @param {Score} score
 */
export function* barsOf(score) {
  const steps = BEATS_PER_BAR * (score.stepsPerBeat ?? 4);
  let number = 0;
  for (const { chords, ...lines } of score.sections) {
    for (const [index, names] of splitBars(chords).entries()) {
      const changes = names.split(' ').map(readChord);
      const chordAt = (/** @type {number} */ step) => changes[Math.floor((step * changes.length) / steps)];
      for (const [voice, line] of Object.entries({ ...score.backing, ...lines })) {
        const bars = splitBars(line);
        const text = bars[index % bars.length];
        const length = voice === 'drums' ? text.length : readBar(text).length;
        if (length !== steps) throw new Error(`${length} steps, not ${steps}, in ${text}`);
        yield { voice: /** @type {Voice | 'drums'} */ (voice), number, text, steps, chordAt };
      }
      number++;
    }
  }
}

/** @param {Score} score */
const secondsPerBar = (score) => (BEATS_PER_BAR * 60) / score.tempo;

/**
 * Lazy, so that reading a score is spread over the same slices as rendering it.
 * @param {Score} score
 * @returns {Generator<Note>}
 */
function* scoreNotes(score) {
  const [span, stretch] = score.lilt ?? [1, 0];
  const inKey = (/** @type {number} */ pitch) =>
    pitch + (score.transpose ?? 0) + (score.raise?.includes(pitch % 12) ? 1 : 0);
  const lilted = (/** @type {number} */ step) =>
    step + stretch * (span - Math.abs((step % (2 * span)) - span));
  for (const { voice, number, text, steps, chordAt } of barsOf(score)) {
    const stepSeconds = secondsPerBar(score) / steps;
    const timeOf = (/** @type {number} */ step) => (number * steps + lilted(step)) * stepSeconds;
    if (voice === 'drums') {
      for (const [step, drum] of [...text].entries()) {
        if (drum !== '.') yield* layerNotes(DRUM_KIT[drum], timeOf(step));
      }
      continue;
    }
    const instrument = score.voices[voice];
    for (const mark of readBar(text).marks) {
      for (const pitches of pitchesOf(mark.symbol, chordAt(mark.step))) {
        const note = {
          instrument,
          pitches: pitches.map(inKey),
          start: timeOf(mark.step),
          seconds: (lilted(mark.step + mark.steps) - lilted(mark.step)) * stepSeconds - BREATH_SECONDS,
        };
        yield note;
        if (instrument.echo) yield { ...note, start: timeOf(mark.step + ECHO_STEPS), level: instrument.echo };
      }
    }
  }
}

/**
 * A track that lasts until its last note has died away.
 * @param {Note[]} notes
 * @returns {Track}
 */
function oneShot(notes) {
  const ends = notes.map((note) => note.start + note.seconds + releaseOf(note.instrument));
  return { notes, seconds: Math.max(...ends) + LAYER_STEP_SECONDS };
}

/**
 * @param {Score} score
 * @returns {Track}
 */
export function arrangeLoop(score) {
  const bars = score.sections.flatMap((section) => splitBars(section.chords));
  return { notes: scoreNotes(score), seconds: bars.length * secondsPerBar(score) };
}

/** @param {Score} score */
export const arrangeJingle = (score) => oneShot([...scoreNotes(score)]);

/** @param {Layer[]} layers */
export const arrangeEffect = (layers) => oneShot(layers.flatMap((layer) => layerNotes(layer)));
