// The browser's side of web/platform/bridge.h, which gives each call's contract.
import { strFromU8 } from 'fflate';
import { createAudio } from './audio/player.js';
import { display } from './display.js';
import { filePicker } from './elements.js';
import { offerFile, offerPicture, offerText, slugOf, watchFilePicker } from './files.js';
import { measure, rasterise } from './glyphs.js';
import { link, matchHistoryToScreen } from './history.js';
import { inClick } from './input.js';
import { askToKeepStorage, keeping, offerToInstall, watchKeeping } from './keeping.js';
import {
  chooseLanguage,
  format,
  hasLanguageFailed,
  languageInUse,
  languages,
  withCapital,
} from './language.js';
import { readName } from './names.js';
import { eraseInField, fieldValue, showPage, typeInField } from './page.js';
import { hashPassword } from './password.js';
import { createPostbox } from './postbox.js';
import { takeResumeNote } from './reload.js';
import { localStore } from './storage.js';
import { tabStore } from './unsaved.js';
import { updateIfSafe } from './updates.js';

const MS_A_DAY = 86_400_000;

const today = () => Math.max(Math.floor(Date.now() / MS_A_DAY), 0);

/**
 * Holds the result of work that ends between frames, until the game takes it.
 * @template Result
 */
class Mailbox {
  /** @type {Result | null} */
  #result = null;

  /** @param {import('./frames.js').FrameLoop} frames */
  constructor(frames) {
    this.put = (/** @type {Result | null} */ result) => {
      this.#result = result;
      frames.wake();
    };
  }

  take = () => {
    const result = this.#result;
    this.#result = null;
    return result;
  };
}

/**
 * @param {import('./bundles.js').Bundles} bundles
 * @param {import('./frames.js').FrameLoop} frames
 */
export function createBridge(bundles, frames) {
  const audio = createAudio();
  /** @type {Mailbox<string>} */
  const hash = new Mailbox(frames);
  /** @type {Mailbox<boolean>} */
  const copyResult = new Mailbox(frames);
  /** @type {Mailbox<import('./files.js').TextFile>} */
  const picked = new Mailbox(frames);
  watchFilePicker(picked.put);
  watchKeeping(() => frames.wake());

  return {
    takeInput: () =>
      JSON.stringify({
        now: performance.now(),
        lastFrameEndedAt: frames.lastFrameEndedAt,
        display,
        events: frames.takeEvents(),
      }),
    /** @param {string} json */
    showPage(json) {
      showPage(JSON.parse(json));
      matchHistoryToScreen();
      updateIfSafe();
    },

    format,
    withCapital,
    languages,
    languageInUse,
    hasLanguageFailed,
    chooseLanguage: (/** @type {string} */ tag) => void chooseLanguage(tag).then(() => frames.wake()),

    fetchBundle: bundles.fetch.bind(bundles),
    stateOfBundle: bundles.stateOf.bind(bundles),
    /** @param {string} name */
    openBundle(name) {
      const { 'sounds.json': sounds, ...files } = bundles.open(name);
      audio.learn(JSON.parse(strFromU8(sounds)));
      return Object.entries(files).map(([path, bytes]) => ({ path, bytes }));
    },

    rasterise,
    measure,
    playMusic: audio.playMusic,
    playSound: audio.playSound,
    setVolumes: audio.setVolumes,

    fieldValue,
    typeInField,
    eraseInField,
    readName,
    randomBits: () => new DataView(crypto.getRandomValues(new Uint8Array(4)).buffer).getUint32(0),
    /** @type {(salt: string, iterations: number) => void} */
    startHashing: (salt, iterations) =>
      void hashPassword(fieldValue('password'), salt, iterations).then(hash.put, frames.onCrash),
    takeHash: hash.take,

    offerFile,
    offerPicture,
    offerText: (/** @type {string} */ text) => void offerText(text).then(copyResult.put),
    takeCopyResult: copyResult.take,
    pickFile: () => inClick(() => filePicker.click()),
    takePickedFile: picked.take,
    slugOf,

    today,
    endOfToday: () =>
      new Date((today() + 1) * MS_A_DAY).toLocaleTimeString([], { timeStyle: 'short' }).replace(/\s/g, ' '),
    address: () => location.origin + location.pathname,
    link,
    isResuming: () => takeResumeNote() !== null,
    now: () => performance.now(),
    /** @type {(name: string, start: number) => void} */
    noteTiming(name, start) {
      performance.clearMeasures(name);
      performance.measure(name, { start });
    },

    postbox: createPostbox(frames),

    local: localStore,
    tab: tabStore,
    askToKeepStorage,
    keeping,
    offerToInstall,
  };
}
