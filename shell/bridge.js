// The browser's side of web/platform/bridge.cpp. Each method takes up to two strings, and returns a string, bytes
// or null.
import { bytesToHex } from '@noble/hashes/utils.js';
import { createAudio } from './audio/player.js';
import { display } from './display.js';
import { rasterise } from './glyphs.js';
import { readName } from './names.js';
import { fieldValue, showPage } from './page.js';
import { hashPassword } from './password.js';

/**
 * Null if storage is full or blocked; even naming localStorage can throw.
 * @param {() => string | null | void} use
 */
function tryStorage(use) {
  try {
    const result = use();
    return result === undefined ? '' : result;
  } catch {
    return null;
  }
}

/**
 * @param {Uint8Array} art
 * @param {import('./frames.js').FrameLoop} frames
 */
export function createBridge(art, frames) {
  /** @type {string | null} */
  let hash = null;
  const audio = createAudio();

  /** @type {Record<string, (first: string, second: string) => string | ArrayLike<number> | null | void>} */
  const bridge = {
    takeInput: () => JSON.stringify({ now: performance.now(), display, events: frames.takeEvents() }),
    showPage: (json) => showPage(JSON.parse(json)),
    artPack: () => art,
    rasterise: (text, metrics) => rasterise(text, .../** @type {[number, number]} */ (JSON.parse(metrics))),
    fieldValue,
    readName: (typed) => JSON.stringify(readName(typed)),
    randomWord: () => bytesToHex(crypto.getRandomValues(new Uint8Array(8))),

    playMusic: audio.playMusic,
    playSound: audio.playSound,
    setVolumes: (music, effects) => audio.setVolumes(Number(music) / 100, Number(effects) / 100),

    startHashing(salt, iterations) {
      hashPassword(fieldValue('password'), salt, Number(iterations)).then((result) => {
        hash = result;
        frames.wake();
      }, frames.onCrash);
    },
    takeHash() {
      const result = hash;
      hash = null;
      return result;
    },

    getItem: (key) => tryStorage(() => localStorage.getItem(key)),
    setItem: (key, value) => tryStorage(() => localStorage.setItem(key, value)),
    removeItem: (key) => tryStorage(() => localStorage.removeItem(key)),
  };
  return bridge;
}
