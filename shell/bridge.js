// The browser's side of web/platform/bridge.cpp. Each method takes up to two strings, and returns a string, bytes
// or null.
import { bytesToHex } from '@noble/hashes/utils.js';
import { createAudio } from './audio/player.js';
import { display } from './display.js';
import { filePicker } from './elements.js';
import { offerFile, offerPicture, offerText, watchFilePicker } from './files.js';
import { measure, rasterise } from './glyphs.js';
import { readName } from './names.js';
import { fieldValue, showPage } from './page.js';
import { hashPassword } from './password.js';
import { takeResumeNote } from './reload.js';
import { attempt, setItem } from './storage.js';
import { updateIfSafe } from './updates.js';

const MS_A_DAY = 86_400_000;

/** So that the next reload does not go back to a challenge that the player has left. */
function forgetLinkAtTitle() {
  const url = new URL(location.href);
  if (document.body.dataset.screen !== 'title' || !url.searchParams.has('challenge')) return;
  url.searchParams.delete('challenge');
  history.replaceState(null, '', url);
}

/**
 * @param {import('./art/squeeze.js').SqueezedArt} art
 * @param {import('./frames.js').FrameLoop} frames
 */
export function createBridge(art, frames) {
  /** @type {string | null} */
  let hash = null;
  let timingFrom = 0;
  const audio = createAudio();
  /** @type {{ name: string, bytes: Uint8Array } | null} */
  let picked = null;
  watchFilePicker((file) => {
    picked = file;
    frames.wake();
  });

  /** @type {Record<string, (first: string, second: string) => string | ArrayLike<number> | null | void>} */
  const bridge = {
    takeInput: () => JSON.stringify({ now: performance.now(), display, events: frames.takeEvents() }),
    showPage(json) {
      showPage(JSON.parse(json));
      forgetLinkAtTitle();
      updateIfSafe();
    },
    isResuming: takeResumeNote,
    startTiming: () => void (timingFrom = performance.now()),
    endTiming(name) {
      performance.clearMeasures(name);
      performance.measure(name, { start: timingFrom });
    },
    today: () => String(Math.max(Math.floor(Date.now() / MS_A_DAY), 0)),
    address: () => location.origin + location.pathname,
    linkedChallenge: () => new URLSearchParams(location.search).get('challenge'),
    artCatalogue: () => art.catalogue,
    pixelsOf: (picture) => art.pixelsOf(Number(picture)),
    rasterise: (text, metrics) => rasterise(text, .../** @type {[number, number]} */ (JSON.parse(metrics))),
    measure: (text, height) => String(measure(text, Number(height))),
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

    offerFile,
    pickFile: () => filePicker.click(),
    offerPicture: (name, area) => offerPicture(name, JSON.parse(area)),
    offerText: (text) => (offerText(text) ? '' : null),
    pickedFileName: () => picked?.name ?? null,
    takePickedFile() {
      const bytes = picked?.bytes;
      picked = null;
      return bytes;
    },

    getItem: (key) => attempt(() => localStorage.getItem(key)),
    setItem,
    removeItem: (key) => attempt(() => localStorage.removeItem(key)),
    storedKeys: () => attempt(() => JSON.stringify(Object.keys(localStorage))),
    askToKeepStorage: () => void navigator.storage?.persist?.().catch(() => {}),
  };
  return bridge;
}
