/**
 * Times are in seconds.
 * @typedef {object} Instrument
 * @property {'pulse' | 'triangle' | 'noise'} wave
 * @property {number} gain
 * @property {number} [duty] The share of a pulse's cycle that is high.
 * @property {number} [cutoff] Of a gentle low-pass filter, in hertz.
 * @property {number} [attack]
 * @property {number} [decay] The time constant of the fall towards `sustain`.
 * @property {number} [sustain] A share of `gain`.
 * @property {number} [release]
 * @property {number} [vibrato] Depth in semitones, reached only by long notes.
 * @property {number} [echo] The level of a repeat three steps later in a score.
 */

// The player imports this file for the drums. A bundler cannot drop an unused object that spreads another, so
// the other instruments are written out in full.

/** @type {Instrument} */
export const BRASS = {
  wave: 'pulse',
  duty: 0.25,
  gain: 0.13,
  cutoff: 4200,
  sustain: 0.7,
  vibrato: 0.22,
  echo: 0.2,
};
/** @type {Instrument} */
export const REED = {
  wave: 'pulse',
  duty: 0.125,
  gain: 0.16,
  cutoff: 3600,
  sustain: 0.7,
  vibrato: 0.22,
  echo: 0.2,
};
/** @type {Instrument} */
export const FLUTE = {
  wave: 'pulse',
  duty: 0.5,
  gain: 0.125,
  cutoff: 1400,
  sustain: 0.7,
  vibrato: 0.22,
  echo: 0.2,
  attack: 0.02,
  release: 0.08,
};
/** @type {Instrument} */
export const HORN = {
  wave: 'pulse',
  duty: 0.375,
  gain: 0.055,
  cutoff: 1300,
  attack: 0.03,
  sustain: 0.8,
  vibrato: 0.1,
};
/** @type {Instrument} */
export const PLUCK = { wave: 'pulse', duty: 0.25, gain: 0.055, cutoff: 2400, decay: 0.11, sustain: 0.15 };
/** @type {Instrument} */
export const KEYS = { wave: 'pulse', duty: 0.5, gain: 0.034, cutoff: 1500, sustain: 0.2 };
/** @type {Instrument} */
export const HARP = { wave: 'triangle', gain: 0.09, decay: 0.3, release: 0.25 };
/** @type {Instrument} */
export const ROUND_BASS = { wave: 'triangle', gain: 0.16, sustain: 0.7, release: 0.02 };
/** A pulse has the overtones that a phone's speaker needs to carry a fast bass line. @type {Instrument} */
export const PICKED_BASS = {
  wave: 'pulse',
  duty: 0.375,
  gain: 0.12,
  cutoff: 700,
  decay: 0.1,
  sustain: 0.45,
  release: 0.02,
};

/** @type {Instrument} */
export const BLIP = {
  wave: 'pulse',
  duty: 0.5,
  gain: 0.16,
  cutoff: 4000,
  decay: 0.08,
  sustain: 0.3,
  release: 0.015,
};
/** @type {Instrument} */
export const BUZZ = {
  wave: 'pulse',
  duty: 0.125,
  gain: 0.2,
  cutoff: 4000,
  decay: 0.08,
  sustain: 0.7,
  release: 0.015,
};
/** @type {Instrument} */
export const CHIME = { wave: 'triangle', gain: 0.2, decay: 0.15, release: 0.18 };
/** @type {Instrument} */
export const THUD = { wave: 'triangle', gain: 0.26, attack: 0.001, decay: 0.08 };
/** @type {Instrument} */
export const CRACK = { wave: 'noise', gain: 0.15, attack: 0.001, decay: 0.05 };
/** @type {Instrument} */
export const SWISH = { wave: 'noise', gain: 0.14, cutoff: 3500, attack: 0.07, decay: 0.15 };

/**
 * Each drum is an instrument and one note, written like an effect's layer.
 * @type {Record<string, import('../../shell/audio/arrange.js').Layer>}
 */
export const DRUM_KIT = {
  k: [{ ...THUD, gain: 0.2 }, 'e3>e1:9'], // kick
  s: [{ ...CRACK, gain: 0.12 }, 'c6>f5:12'], // snare
  b: [{ ...CRACK, gain: 0.07, cutoff: 3000 }, 'e6:10'], // brushed snare
  h: [{ ...CRACK, gain: 0.04, decay: 0.015 }, 'b6:3'], // hi-hat
  o: [{ ...CRACK, gain: 0.035, decay: 0.09 }, 'b6:15'], // open hi-hat
  c: [{ ...CRACK, gain: 0.07, decay: 0.3, release: 0.2 }, 'a6:70'], // crash
  t: [{ ...THUD, gain: 0.17 }, 'c4>d3:12'], // high tom
  l: [{ ...THUD, gain: 0.18 }, 'f3>g2:15'], // low tom
};
