// A binary range coder whose odds adapt. Both directions have the same `bit`, so that one model serves both.

const CONTEXTS = 1 << 16;
const ODDS_BITS = 15;
/** The range is kept above this and below 2^30, where JavaScript's integers are fast. */
const LEAST_RANGE = 1 << 22;
/** Odds follow the average of a context's bits, and after this many, mostly its latest. */
const MEMORY = 250;

class Odds {
  #ofOne = new Float32Array(CONTEXTS).fill(0.5);
  #seen = new Uint8Array(CONTEXTS);

  /**
   * How much of the range means a 1: some, and never all.
   * @param {number} context
   * @param {number} range
   */
  share(context, range) {
    return Math.imul(range >> ODDS_BITS, (1 + this.#ofOne[context] * ((1 << ODDS_BITS) - 2)) | 0);
  }

  /**
   * @param {number} context
   * @param {boolean} bit
   */
  learn(context, bit) {
    this.#ofOne[context] += (+bit - this.#ofOne[context]) / (this.#seen[context] + 1.6);
    if (this.#seen[context] < MEMORY) this.#seen[context]++;
  }
}

export class Encoder {
  #odds = new Odds();
  #range = LEAST_RANGE * 4;
  /** The start of the range, as one long number. */
  #bytes = [0, 0, 0];

  /**
   * @param {number} context
   * @param {boolean} bit
   */
  bit(context, bit) {
    const share = this.#odds.share(context, this.#range);
    this.#range = bit ? share : this.#range - share;
    for (let carry = bit ? 0 : share, at = this.#bytes.length - 1; carry > 0; carry >>= 8, at--) {
      carry += this.#bytes[at];
      this.#bytes[at] = carry & 255;
    }
    this.#odds.learn(context, bit);
    for (; this.#range < LEAST_RANGE; this.#range <<= 8) this.#bytes.push(0);
    return bit;
  }

  finish() {
    return Uint8Array.from(this.#bytes);
  }
}

export class Decoder {
  #odds = new Odds();
  #range = LEAST_RANGE * 4;
  /** How far into the range the coded number lies. */
  #offset = 0;
  #next = 3;
  #bytes;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
    this.#offset = (bytes[0] << 16) | (bytes[1] << 8) | bytes[2];
  }

  /** @param {number} context */
  bit(context) {
    const share = this.#odds.share(context, this.#range);
    const bit = this.#offset < share;
    this.#range = bit ? share : this.#range - share;
    if (!bit) this.#offset -= share;
    this.#odds.learn(context, bit);
    for (; this.#range < LEAST_RANGE; this.#range <<= 8)
      this.#offset = (this.#offset << 8) | this.#bytes[this.#next++];
    return bit;
  }
}
