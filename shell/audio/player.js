// Plays the music and sounds by name. Nothing here waits: what cannot be heard yet is remembered (music) or
// dropped (sounds).
import { arrangeEffect, arrangeJingle, arrangeLoop } from './arrange.js';
import { createMixer } from './mixer.js';
import { clampToUnit, renderInSteps, SAMPLE_RATE, sampleCount } from './synth.js';

/**
 * @typedef {import('./synth.js').Track} Track
 * @typedef {{ buffer: AudioBuffer, steps: Generator<void>, done?: boolean }} Rendering
 *
 * @typedef {object} Sounds
 * @property {Record<string, import('./arrange.js').Score>} music
 * @property {Record<string, import('./arrange.js').Score>} jingles
 * @property {Record<string, import('./arrange.js').Layer[]>} effects
 */

const SLICE_MILLISECONDS = 3;

/** The browser may refuse to resume or suspend; the next gesture tries again. */
const ignore = () => {};

/**
 * @param {AudioContext} context
 * @param {Track} track
 * @returns {Rendering}
 */
function startRendering(context, track) {
  const buffer = context.createBuffer(1, sampleCount(track), SAMPLE_RATE);
  return { buffer, steps: renderInSteps(track.notes, buffer.getChannelData(0)) };
}

/**
 * Renders until the deadline at most, and says whether the rendering is complete.
 * @param {Rendering} rendering
 * @param {number} deadline
 */
function advance(rendering, deadline) {
  while (!rendering.done && performance.now() < deadline) rendering.done = rendering.steps.next().done;
  return rendering.done;
}

/**
 * How to arrange an effect or a jingle, which is left until it has to be heard.
 * @param {Sounds} known
 * @param {string} name
 * @returns {() => Track}
 */
function findSound(known, name) {
  const jingle = known.jingles[name];
  if (jingle) return () => arrangeJingle(jingle);
  const effect = known.effects[name];
  if (effect) return () => arrangeEffect(effect);
  throw new Error(`Unknown sound ${name}`);
}

/** Call once, before the first gesture. Both volumes start at 1. */
export function createAudio() {
  /** @type {import('./mixer.js').Mixer | undefined} */
  let mixer;
  /** @type {Sounds} */
  const known = { music: Object.create(null), jingles: Object.create(null), effects: Object.create(null) };
  let musicVolume = 1;
  let effectsVolume = 1;
  let wantedMusic = '';
  let playingMusic = '';
  let lastHeardMusic = '';
  let sliceScheduled = false;
  /** @type {Map<string, Rendering>} */
  const pieces = new Map();
  /** @type {Map<string, Rendering>} */
  const sounds = new Map();
  /** @type {Set<string>} */
  const waitingSounds = new Set();

  const soundsAudible = () => effectsVolume > 0 && !document.hidden && mixer?.context.state === 'running';
  const musicDue = () =>
    musicVolume > 0 && wantedMusic !== playingMusic ? known.music[wantedMusic] : undefined;

  function runSlice() {
    sliceScheduled = false;
    if (!mixer) return;
    const deadline = performance.now() + SLICE_MILLISECONDS;

    if (!soundsAudible()) waitingSounds.clear();
    for (const name of waitingSounds) {
      const sound = sounds.get(name) ?? startRendering(mixer.context, findSound(known, name)());
      sounds.set(name, sound);
      if (!advance(sound, deadline)) break;
      waitingSounds.delete(name);
      if (name in known.jingles) mixer.playJingle(sound.buffer);
      else mixer.playEffect(sound.buffer);
    }

    const score = musicDue();
    if (score && waitingSounds.size === 0) {
      let piece = pieces.get(wantedMusic);
      if (!piece) {
        // Keeping the piece heard last makes going back and forth between two screens free.
        for (const name of pieces.keys()) if (name !== lastHeardMusic) pieces.delete(name);
        piece = startRendering(mixer.context, arrangeLoop(score));
        pieces.set(wantedMusic, piece);
      }
      if (advance(piece, deadline)) {
        mixer.startMusic(piece.buffer);
        playingMusic = lastHeardMusic = wantedMusic;
      }
    }
    scheduleSlice();
  }

  function scheduleSlice() {
    if (sliceScheduled || !mixer || document.hidden || !(waitingSounds.size > 0 || musicDue())) return;
    sliceScheduled = true;
    setTimeout(runSlice);
  }

  function stopMusic() {
    mixer?.stopMusic();
    playingMusic = '';
  }

  function followVisibility() {
    if (document.hidden) mixer?.context.suspend().catch(ignore);
    else mixer?.context.resume().catch(ignore);
    scheduleSlice();
  }

  function onGesture() {
    if (!mixer) {
      try {
        mixer = createMixer(new AudioContext(), musicVolume, effectsVolume);
      } catch {
        return; // The game goes on in silence.
      }
    }
    followVisibility();
  }

  for (const type of ['pointerup', 'keydown', 'padpress'])
    addEventListener(type, onGesture, { capture: true });
  document.addEventListener('visibilitychange', followVisibility);

  return {
    /** @param {Sounds} more A bundle's. */
    learn(more) {
      Object.assign(known.music, more.music);
      Object.assign(known.jingles, more.jingles);
      Object.assign(known.effects, more.effects);
    },

    /** @param {string} name A piece to loop, or '' to fade out. */
    playMusic(name) {
      if (name !== '' && !(name in known.music)) throw new Error(`Unknown music ${name}`);
      if (name === wantedMusic) return;
      wantedMusic = name;
      stopMusic();
      scheduleSlice();
    },

    /** @param {string} name An effect, or a jingle, which ducks the music. */
    playSound(name) {
      findSound(known, name);
      if (soundsAudible()) waitingSounds.add(name);
      scheduleSlice();
    },

    /**
     * Each from 0 to 1. Music that was at 0 starts again from its beginning.
     * @param {number} music
     * @param {number} effects
     */
    setVolumes(music, effects) {
      musicVolume = clampToUnit(music);
      effectsVolume = clampToUnit(effects);
      mixer?.setVolumes(musicVolume, effectsVolume);
      if (musicVolume === 0) stopMusic();
      scheduleSlice();
    },
  };
}
