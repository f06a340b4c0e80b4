// Renders whole tracks and measures them, for the WAV export and the tests.
import { arrangeEffect, arrangeJingle, arrangeLoop } from '../../shell/audio/arrange.js';
import { renderInSteps, SAMPLE_RATE, sampleCount } from '../../shell/audio/synth.js';
import { bundlesWithAssets } from '../art/sprites.js';
import { soundsOf } from './sounds.js';

/** -50 dB. */
const SILENCE = 0.003;

export const SOUNDS = await Promise.all(bundlesWithAssets().map(soundsOf));
export const MUSIC = SOUNDS.flatMap(({ music }) => Object.entries(music));
export const JINGLES = SOUNDS.flatMap(({ jingles }) => Object.entries(jingles));
const EFFECTS = SOUNDS.flatMap(({ effects }) => Object.entries(effects));

export const TRACKS = [
  ...MUSIC.map(([name, score]) => ({ name, loops: true, arrange: () => arrangeLoop(score) })),
  ...JINGLES.map(([name, score]) => ({ name, loops: false, arrange: () => arrangeJingle(score) })),
  ...EFFECTS.map(([name, layers]) => ({ name, loops: false, arrange: () => arrangeEffect(layers) })),
];

/** @param {import('../../shell/audio/synth.js').Track} track */
export function render(track) {
  const samples = new Float32Array(sampleCount(track));
  Array.from(renderInSteps(track.notes, samples));
  return samples;
}

/**
 * `loopStep` is the jump from the last sample to the first. Times are in seconds.
 * @param {Float32Array} samples
 */
export function measure(samples) {
  let peak = 0;
  let energy = 0;
  let silence = 0;
  let longestSilence = 0;
  for (let index = 0; index < samples.length; index++) {
    const size = Math.abs(samples[index]);
    peak = Math.max(peak, size);
    energy += size * size;
    silence = size < SILENCE ? silence + 1 : 0;
    longestSilence = Math.max(longestSilence, silence);
  }
  return {
    seconds: samples.length / SAMPLE_RATE,
    peak,
    rms: Math.sqrt(energy / samples.length),
    longestSilence: longestSilence / SAMPLE_RATE,
    loopStep: Math.abs(samples[0] - samples[samples.length - 1]),
  };
}
