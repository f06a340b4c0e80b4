// Fetches the bundles of scripts/site/bundles.js, and unpacks each as it arrives.
/* global DOWNLOADS */
import { unzipSync } from 'fflate';
import { downloadAll } from './download.js';

/** @typedef {{ percent: number, isHere: boolean, failure: string }} BundleState */

export class Bundles {
  /** @type {Map<string, BundleState>} */
  #states = new Map();
  /** @type {Map<string, import('fflate').Unzipped>} */
  #unopened = new Map();
  /** @type {Promise<void>[]} */
  #fetches = [];

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {string} name */
  stateOf(name) {
    return this.#states.get(name) ?? { percent: 0, isHere: false, failure: '' };
  }

  /**
   * @param {string} name
   * @param {Uint8Array} zip
   */
  receive(name, zip) {
    this.#unopened.set(name, unzipSync(zip));
    this.#change(name, { percent: 100, isHere: true });
  }

  /** @param {string} name it is left alone if it is here or on its way */
  fetch(name) {
    if (this.#states.get(name)?.failure === '') return;
    this.#change(name, { percent: 0, failure: '' });
    const [file] = downloadAll([DOWNLOADS.bundles[name]], (share) =>
      this.#change(name, { percent: Math.floor(share * 100) }),
    );
    const fail = (/** @type {Error} */ error) => this.#change(name, { failure: error.message || error.name });
    this.#fetches.push(file.then((zip) => this.receive(name, zip)).catch(fail));
  }

  /** Resolves once whatever has been asked for has come or has failed. */
  async settled() {
    await Promise.all(this.#fetches);
  }

  /** @param {string} name one that is here, and has not been opened */
  open(name) {
    const files = this.#unopened.get(name) ?? {};
    this.#unopened.delete(name);
    return files;
  }

  /**
   * @param {string} name
   * @param {Partial<BundleState>} news
   */
  #change(name, news) {
    this.#states.set(name, { ...this.stateOf(name), ...news });
    this.onChange();
  }
}
