// The Web Audio graph: volumes, fades and ducking.

/** @typedef {ReturnType<typeof createMixer>} Mixer */

const FADE_SECONDS = 0.4;
const VOLUME_SECONDS = 0.1;
/** Jingles are in keys of their own, so the music has to get well out of the way. */
const DUCKED_LEVEL = 0.05;
/** Leaves room for the loudest effect on top of the loudest music. */
const MUSIC_LEVEL = 0.64;

/**
 * @param {AudioContext} context
 * @param {number} musicVolume
 * @param {number} effectsVolume
 */
export function createMixer(context, musicVolume, effectsVolume) {
  /** @param {AudioNode} destination */
  function gainInto(destination, level = 1) {
    const node = context.createGain();
    node.gain.value = level;
    node.connect(destination);
    return node;
  }

  /**
   * Replaces whatever the node was due to do from that time on.
   * @param {GainNode} node
   * @param {number} level
   * @param {number} seconds
   */
  function glide({ gain }, level, seconds, delay = 0) {
    gain.cancelScheduledValues(context.currentTime + delay);
    gain.setTargetAtTime(level, context.currentTime + delay, seconds / 5);
  }

  /**
   * Returns a function that fades the sound out.
   * @param {AudioBuffer} buffer
   * @param {AudioNode} destination
   */
  function play(buffer, destination, loop = false, when = 0) {
    const fader = gainInto(destination);
    const source = Object.assign(context.createBufferSource(), {
      buffer,
      loop,
      onended: () => fader.disconnect(),
    });
    source.connect(fader);
    source.start(when);
    return () => {
      glide(fader, 0, FADE_SECONDS);
      source.stop(context.currentTime + FADE_SECONDS);
    };
  }

  const musicBus = gainInto(context.destination, musicVolume);
  const effectsBus = gainInto(context.destination, effectsVolume);
  const ducker = gainInto(musicBus, MUSIC_LEVEL);
  /** @type {(() => void) | undefined} */
  let fadeMusic;
  /** @type {(() => void) | undefined} */
  let fadeJingle;
  let musicFadedAt = 0;

  return {
    context,

    /** @param {AudioBuffer} buffer Loops from when the piece before it has faded. */
    startMusic(buffer) {
      fadeMusic = play(buffer, ducker, true, musicFadedAt);
    },

    stopMusic() {
      if (!fadeMusic) return;
      fadeMusic();
      fadeMusic = undefined;
      musicFadedAt = context.currentTime + FADE_SECONDS;
    },

    /** @param {AudioBuffer} buffer */
    playEffect(buffer) {
      play(buffer, effectsBus);
    },

    /** @param {AudioBuffer} buffer Takes over from any jingle still playing. */
    playJingle(buffer) {
      fadeJingle?.();
      fadeJingle = play(buffer, effectsBus);
      glide(ducker, DUCKED_LEVEL, VOLUME_SECONDS);
      glide(ducker, MUSIC_LEVEL, 3 * FADE_SECONDS, buffer.duration);
    },

    /**
     * @param {number} music
     * @param {number} effects
     */
    setVolumes(music, effects) {
      glide(musicBus, music, VOLUME_SECONDS);
      glide(effectsBus, effects, VOLUME_SECONDS);
    },
  };
}
