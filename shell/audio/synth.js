// A deterministic synthesiser that needs nothing from the browser or from Node.

/**
 * @typedef {import('../../assets/lib/instruments.js').Instrument} Instrument
 *
 * @typedef {object} Note
 * @property {Instrument} instrument
 * @property {number} start In seconds.
 * @property {number} seconds Until the release begins.
 * @property {number[]} pitches A MIDI pitch, and any pitch it slides to.
 * @property {number} [level]
 *
 * @typedef {{ notes: Iterable<Note>, seconds: number }} Track
 */

export const SAMPLE_RATE = 32000;

/** Pitch and loudness are worked out once for this many samples. */
const BLOCK = 32;
const BLOCKS_BETWEEN_PAUSES = 64;
const VIBRATO_HERTZ = 5.5;
const VIBRATO_DELAY_SECONDS = 0.15;
const VIBRATO_SWELL_SECONDS = 0.25;
/** Noise takes this many new values in each cycle of its pitch. */
const NOISE_STEPS = 16;

/** @param {Instrument} instrument */
export const releaseOf = (instrument) => instrument.release ?? 0.04;

/** @param {Track} track */
export const sampleCount = (track) => Math.round(track.seconds * SAMPLE_RATE);

/** @param {number} value */
export const clampToUnit = (value) => (value > 0 ? Math.min(1, value) : 0);

/**
 * Rounds off a pulse's edge (polyBLEP), which would otherwise alias into tuneless whistles.
 * @param {number} phase Since the edge.
 * @param {number} advance
 */
function edgeCorrection(phase, advance) {
  if (phase < advance) return -((1 - phase / advance) ** 2);
  if (phase > 1 - advance) return (1 + (phase - 1) / advance) ** 2;
  return 0;
}

/** One note as it sounds. */
class Oscillator {
  phase = 0.25;
  filtered = 0;
  gain = 0;
  noise = 0x2545f491;

  /** @param {Note} note */
  constructor({ instrument, seconds, pitches: [from, to = from], level = 1 }) {
    this.wave = instrument.wave;
    this.duty = instrument.duty ?? 0.5;
    this.smoothing = 1 - Math.exp((-2 * Math.PI * (instrument.cutoff ?? 12000)) / SAMPLE_RATE);
    this.peak = instrument.gain * level;
    this.attack = instrument.attack ?? 0.004;
    this.decay = instrument.decay ?? 0.25;
    this.sustain = instrument.sustain ?? 0;
    this.release = releaseOf(instrument);
    this.vibrato = instrument.vibrato ?? 0;
    this.seconds = seconds;
    this.from = from;
    this.to = to;
  }

  /** @param {number} time */
  gainAt(time) {
    const body = this.sustain + (1 - this.sustain) * Math.exp(-time / this.decay);
    const fade = clampToUnit(1 - (time - this.seconds) / this.release);
    return this.peak * clampToUnit(time / this.attack) * body * fade;
  }

  /** @param {number} time */
  hertzAt(time) {
    const depth = this.vibrato * clampToUnit((time - VIBRATO_DELAY_SECONDS) / VIBRATO_SWELL_SECONDS);
    const pitch = this.from + (this.to - this.from) * clampToUnit(time / this.seconds);
    return 440 * 2 ** ((pitch + depth * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time) - 69) / 12);
  }

  /**
   * @param {Float32Array} samples
   * @param {number} position
   * @param {number} time Since the note began, at the end of this block.
   */
  addBlock(samples, position, time) {
    const { duty, smoothing } = this;
    const isPulse = this.wave === 'pulse';
    const isNoise = this.wave === 'noise';
    const advance = Math.min(1, (this.hertzAt(time) * (isNoise ? NOISE_STEPS : 1)) / SAMPLE_RATE);
    const gainStep = (this.gainAt(time) - this.gain) / BLOCK;
    let { phase, filtered, gain, noise } = this;
    for (let count = 0; count < BLOCK; count++) {
      phase += advance;
      if (phase >= 1) {
        phase -= 1;
        noise ^= noise << 13;
        noise ^= noise >>> 17;
        noise ^= noise << 5;
      }
      let value;
      if (isPulse) {
        const high = phase < duty;
        const edges = edgeCorrection(phase, advance) - edgeCorrection(phase - duty + (high ? 1 : 0), advance);
        // Offset by the duty, so that a narrow pulse still averages zero.
        value = (high ? 2 : 0) - 2 * duty + edges;
      } else if (isNoise) {
        value = noise < 0 ? -1 : 1;
      } else {
        value = 4 * Math.abs(phase - 0.5) - 1;
      }
      filtered += (value - filtered) * smoothing;
      gain += gainStep;
      samples[(position + count) % samples.length] += filtered * gain;
    }
    this.phase = phase;
    this.filtered = filtered;
    this.gain = gain;
    this.noise = noise;
  }
}

/**
 * Adds the notes to `samples`, pausing often so that the caller can spread the work. What rings past the end
 * wraps to the start, which makes a loop seamless.
 * @param {Iterable<Note>} notes
 * @param {Float32Array} samples
 */
export function* renderInSteps(notes, samples) {
  for (const note of notes) {
    const oscillator = new Oscillator(note);
    const first = Math.round(note.start * SAMPLE_RATE);
    const blocks = Math.ceil(((note.seconds + oscillator.release) * SAMPLE_RATE) / BLOCK);
    for (let block = 0; block < blocks; block++) {
      if (block % BLOCKS_BETWEEN_PAUSES === 0) yield;
      oscillator.addBlock(samples, first + block * BLOCK, ((block + 1) * BLOCK) / SAMPLE_RATE);
    }
  }
}
