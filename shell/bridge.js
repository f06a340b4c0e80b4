// The browser's side of web/platform/bridge.cpp. Each method takes up to two strings, and returns a string, bytes
// or null.
import { bytesToHex } from '@noble/hashes/utils.js';
import { createAudio } from './audio/player.js';
import { display } from './display.js';
import { filePicker } from './elements.js';
import { offerFile, offerPicture, offerText, slugOf, watchFilePicker } from './files.js';
import { measure, rasterise } from './glyphs.js';
import { matchHistoryToScreen } from './history.js';
import { askToKeepStorage, keeping, offerToInstall, watchKeeping } from './keeping.js';
import { readName } from './names.js';
import { fieldValue, showPage } from './page.js';
import { hashPassword } from './password.js';
import { takeResumeNote } from './reload.js';
import { attempt } from './storage.js';
import { keepUnsaved, UNSAVED, unsaved } from './unsaved.js';
import { updateIfSafe } from './updates.js';

const MS_A_DAY = 86_400_000;

const today = () => Math.max(Math.floor(Date.now() / MS_A_DAY), 0);

/**
 * @param {import('./art/squeeze.js').SqueezedArt} art
 * @param {import('./frames.js').FrameLoop} frames
 */
export function createBridge(art, frames) {
  /** @type {string | null} */
  let hash = null;
  /** @type {string | null} */
  let copyResult = null;
  let timingFrom = 0;
  const audio = createAudio();
  /** @type {{ name: string, bytes: Uint8Array } | null} */
  let picked = null;
  watchFilePicker((file) => {
    picked = file;
    frames.wake();
  });

  watchKeeping(() => frames.wake());

  /** @type {Record<string, (first: string, second: string) => string | ArrayLike<number> | null | void>} */
  const bridge = {
    takeInput: () =>
      JSON.stringify({
        now: performance.now(),
        lastFrameEndedAt: frames.lastFrameEndedAt,
        display,
        events: frames.takeEvents(),
      }),
    showPage(json) {
      showPage(JSON.parse(json));
      matchHistoryToScreen();
      updateIfSafe();
    },
    isResuming: takeResumeNote,
    startTiming: () => void (timingFrom = performance.now()),
    endTiming(name) {
      performance.clearMeasures(name);
      performance.measure(name, { start: timingFrom });
    },
    today: () => String(today()),
    endOfToday: () =>
      new Date((today() + 1) * MS_A_DAY).toLocaleTimeString([], { timeStyle: 'short' }).replace(/\s/g, ' '),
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
    offerText(text) {
      offerText(text).then((isCopied) => {
        copyResult = isCopied === null ? null : String(isCopied);
        frames.wake();
      });
    },
    takeCopyResult() {
      const result = copyResult;
      copyResult = null;
      return result;
    },
    slugOf,
    pickedFileName: () => picked?.name ?? null,
    takePickedFile() {
      const bytes = picked?.bytes;
      picked = null;
      return bytes;
    },

    localGet: (key) => attempt(() => localStorage.getItem(key)),
    localSet: (key, value) => attempt(() => localStorage.setItem(key, value)),
    localRemove: (key) => attempt(() => localStorage.removeItem(key)),
    localKeys: () => attempt(() => JSON.stringify(Object.keys(localStorage))),
    // The tab's store only ever has one key.
    tabGet: unsaved,
    tabSet: (_, note) => (keepUnsaved(note) ? '' : null),
    tabRemove: () => (keepUnsaved(null) ? '' : null),
    tabKeys: () => JSON.stringify(unsaved() === null ? [] : [UNSAVED]),
    askToKeepStorage,
    keeping,
    offerToInstall,
  };
  return bridge;
}
