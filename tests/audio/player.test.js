import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SOUNDS } from '../../scripts/audio/measure.js';
import { createAudio } from '../../shell/audio/player.js';

/** A player in a pretend page, whose timers run only in `settle`. */
function openPage(t) {
  const page = { contexts: [], buffers: [], sources: [], levels: [] };
  const timers = [];
  const window = new EventTarget();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const keep = (list, item) => list[list.push(item) - 1];

  class AudioContext {
    state = 'suspended';
    currentTime = 0;
    constructor() {
      page.contexts.push(this);
    }
    resume = async () => void (this.state = 'running');
    suspend = async () => void (this.state = 'suspended');
    createGain = () => ({
      connect() {},
      gain: { cancelScheduledValues() {}, setTargetAtTime: (level) => page.levels.push(level) },
    });
    createBuffer = (channels, length, rate) =>
      keep(page.buffers, { duration: length / rate, getChannelData: () => new Float32Array(length) });
    createBufferSource = () =>
      keep(page.sources, {
        connect() {},
        start() {},
        stop() {
          this.stopped = true;
        },
      });
  }

  Object.assign(globalThis, {
    AudioContext,
    document,
    addEventListener: window.addEventListener.bind(window),
  });
  t.mock.method(globalThis, 'setTimeout', (callback) => timers.push(callback));

  const audio = createAudio();
  SOUNDS.forEach(audio.learn);
  return Object.assign(page, {
    audio,
    gesture: (type = 'pointerup') => window.dispatchEvent(new Event(type)),
    setHidden(hidden) {
      document.hidden = hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    },
    /** Returns how many timers ran. */
    settle() {
      let count = 0;
      for (; timers.length > 0; count++) timers.shift()();
      return count;
    },
  });
}

test('the first gesture starts the music last asked for, rendered in slices', (t) => {
  const { audio, gesture, settle, contexts, sources } = openPage(t);
  audio.playMusic('title');
  audio.playMusic('final');
  audio.playSound('confirm');
  settle();
  assert.equal(contexts.length, 0);

  gesture();
  assert.ok(settle() > 3);
  audio.playMusic('final');
  settle();
  assert.deepEqual(
    sources.map(({ loop, stopped, buffer }) => [loop, stopped, Math.round(buffer.duration)]),
    [[true, undefined, 38]],
  );

  audio.playMusic('');
  assert.ok(sources[0].stopped);
});

test('a hidden page is suspended, and any gesture resumes', (t) => {
  const { audio, gesture, settle, setHidden, contexts, sources } = openPage(t);
  gesture();
  setHidden(true);
  audio.playSound('rock');
  assert.equal(contexts[0].state, 'suspended');
  setHidden(false);
  settle();
  assert.equal(contexts[0].state, 'running');
  assert.equal(sources.length, 0);

  contexts[0].state = 'interrupted';
  gesture('keydown');
  assert.deepEqual(
    contexts.map(({ state }) => state),
    ['running'],
  );
});

test('a muted channel renders nothing until it is turned up', (t) => {
  const { audio, gesture, settle, buffers, sources } = openPage(t);
  audio.setVolumes(0, 0);
  gesture();
  audio.playMusic('final');
  audio.playSound('trophy');
  settle();
  assert.equal(buffers.length, 0);
  audio.setVolumes(0.5, 0.5);
  settle();
  assert.deepEqual(
    sources.map(({ loop }) => loop),
    [true],
  );
});

test('a jingle ducks the music and an effect does not', (t) => {
  const { audio, gesture, settle, levels, sources } = openPage(t);
  gesture();
  audio.playSound('cursor');
  settle();
  assert.deepEqual(levels, []);
  audio.playSound('milestone');
  settle();
  assert.equal(sources.length, 2);
  assert.ok(levels[0] < 0.1 && levels[1] > 0.5);
});

test('only the last two pieces are kept', (t) => {
  const { audio, gesture, settle, buffers } = openPage(t);
  gesture();
  const rendered = ['final', 'match', 'final', 'victory', 'match'].map((name) => {
    audio.playMusic(name);
    settle();
    return buffers.length;
  });
  assert.deepEqual(rendered, [1, 2, 2, 3, 4]);
});

test('without an AudioContext only an unknown name throws', (t) => {
  const { audio, gesture, settle } = openPage(t);
  delete globalThis.AudioContext;
  gesture();
  audio.playMusic('title');
  audio.playSound('rock');
  audio.setVolumes(1, 0.5);
  assert.equal(settle(), 0);
  assert.throws(() => audio.playMusic('rock'), /Unknown music/);
  assert.throws(() => audio.playSound('constructor'), /Unknown sound/);
});
